create function api_admin.restore_catalog(
    moment timestamptz, decisions jsonb default null, last_entry_id bigint default null
)
returns jsonb
language sql
as $$
    select platform.require('catalog.write');
    select case
        when platform.is_repeat(row(moment, decisions, last_entry_id)) then platform.kept_reply()
        else platform.keep_reply(catalog.restore_catalog(moment, decisions, last_entry_id))
    end;
$$;

comment on function api_admin.restore_catalog is
'Puts the whole catalog back as it was at a moment. With the preview''s last_entry_id, a later edit '
'is a 409.';

grant execute on function api_admin.restore_catalog to vitrina_admin;
