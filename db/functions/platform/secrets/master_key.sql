create function platform.master_key()
returns text
language plpgsql stable
as $$
declare
    secret text := current_setting('app.settings.master_key', true);
begin
    if coalesce(secret, '') = '' then
        perform platform.refuse(500, 'NO_MASTER_KEY.unset');
    end if;
    return secret;
end;
$$;

comment on function platform.master_key is 'The key that this session brought when it connected.';
