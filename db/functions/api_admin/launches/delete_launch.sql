create function api_admin.delete_launch(launch_id bigint, version integer)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select launch.delete_launch(launch_id, version);
$$;

comment on function api_admin.delete_launch is 'Deletes a launch that is not live.';

grant execute on function api_admin.delete_launch to vitrina_admin;
