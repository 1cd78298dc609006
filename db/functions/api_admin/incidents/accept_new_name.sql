create function api_admin.accept_new_name(incident_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.accept_new_name(platform.visible('catalog.binding_incident', incident_id));
$$;

comment on function api_admin.accept_new_name is
'Closes a NAME_CHANGED incident by giving the product or option iiko''s new name.';

grant execute on function api_admin.accept_new_name to vitrina_admin;
