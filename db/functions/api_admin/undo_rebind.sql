create function api_admin.undo_rebind(rebinding_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.undo_rebind(platform.visible('catalog.rebinding', rebinding_id));
$$;

comment on function api_admin.undo_rebind is 'Takes back the latest rebind of a variant or option.';

grant execute on function api_admin.undo_rebind to vitrina_admin;
