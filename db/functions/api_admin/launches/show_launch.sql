create function api_admin.show_launch(launch_id bigint, decisions jsonb default null, skip integer default 0)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select launch.show(launch_id, decisions, skip);
$$;

comment on function api_admin.show_launch is
'What a launch''s start, or a live one''s end, would change, with its conflicts and any refusal.';

grant execute on function api_admin.show_launch to vitrina_admin;
