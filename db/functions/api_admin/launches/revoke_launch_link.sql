create function api_admin.revoke_launch_link(link_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select launch.revoke_link(link_id);
$$;

comment on function api_admin.revoke_launch_link is 'Ends a preview link.';

grant execute on function api_admin.revoke_launch_link to vitrina_admin;
