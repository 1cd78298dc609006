create function api_admin.in_launch(launch_id bigint, call text, args jsonb default '{}')
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    -- The entry that the call itself makes is rolled back with the launch.
    select crm.audit_phone('TRY_PROMOTIONS', args #>> '{fields,phone}') where call = 'try_promotions';
    select case
        when platform.is_repeat(row(launch_id, call, args)) then platform.kept_reply()
        else platform.keep_reply(launch.run_inside(launch_id, 'api_admin', call, args))
    end;
$$;

comment on function api_admin.in_launch is
'Makes a call of this API inside a launch, and gives its answer. An edit joins the launch, and not the '
'site. A call that a launch cannot gather is 422 NOT_IN_LAUNCH.';

grant execute on function api_admin.in_launch to vitrina_admin;
