create function api_admin.decide_launch(launch_id bigint, decisions jsonb)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select launch.decide(launch_id, decisions);
$$;

comment on function api_admin.decide_launch is
'Settles every conflict of a launch. A subject, such as "catalog.product:7", set to "keep" leaves '
'the launch.';

grant execute on function api_admin.decide_launch to vitrina_admin;
