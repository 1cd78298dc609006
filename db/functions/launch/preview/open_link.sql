create function launch.open_link(token text)
returns launch.launch
language plpgsql stable
as $$
declare
    opened launch.launch;
begin
    select l.* into opened from launch.link k join launch.launch l on l.id = k.launch_id
    where k.token_hash = platform.hash_token(token) and k.expires_at > now();
    if not found then
        perform platform.refuse(404, 'PREVIEW_EXPIRED.link', 'token');
    end if;
    return opened;
end;
$$;

comment on function launch.open_link is 'The launch that a token may preview.';
