create function launch.make_link(of_launch bigint, days integer)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    token text := platform.new_token();
    link launch.link;
begin
    perform launch.lock_launch(of_launch, '{DRAFT,SCHEDULED,LIVE}');
    perform platform.invalid('days', 'INVALID_VALUE.link_days') where days between 1 and 30 is not true;
    delete from launch.link k where k.launch_id = of_launch and k.expires_at <= now();
    insert into launch.link (launch_id, token_hash, expires_at, created_by)
    values (
        of_launch, platform.hash_token(token), now() + make_interval(days => days), catalog.current_author()
    )
    returning * into link;
    perform launch.on_preview_outdated(jsonb_build_object('launch_id', of_launch));
    return jsonb_build_object(
        'id', link.id, 'token', token, 'path', '/#preview=' || token, 'expires_at', link.expires_at
    );
end;
$$;

comment on function launch.make_link is
'Makes a link to a launch''s preview. Only the token''s hash is kept.';

grant execute on function launch.make_link to vitrina_admin;
