create function api_admin.set_launch_status(launch_id bigint, version integer, status text)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select launch.set_status(launch_id, version, upper(btrim(status)));
$$;

comment on function api_admin.set_launch_status is
'SCHEDULED has a launch start at its time, and DRAFT calls that off. LIVE starts it now, and ENDED '
'reverses it.';

grant execute on function api_admin.set_launch_status to vitrina_admin;
