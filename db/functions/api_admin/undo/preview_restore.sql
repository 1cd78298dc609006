create function api_admin.preview_restore(
    moment timestamptz, decisions jsonb default null, skip integer default 0
)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select catalog.show_restore(moment, decisions, skip);
$$;

comment on function api_admin.preview_restore is 'What restore_catalog would change. It changes nothing.';

grant execute on function api_admin.preview_restore to vitrina_admin;
