create function api_admin.make_launch_link(launch_id bigint, days integer default 7)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select launch.make_link(launch_id, days);
$$;

comment on function api_admin.make_launch_link is
'A link that previews a launch for 1 to 30 days: {id, token, path, expires_at}. It is shown only once.';

grant execute on function api_admin.make_launch_link to vitrina_admin;
