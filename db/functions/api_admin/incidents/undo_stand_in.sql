create function api_admin.undo_stand_in(incident_id bigint)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.undo_stand_in(platform.visible('catalog.binding_incident', incident_id));
$$;

comment on function api_admin.undo_stand_in is
'Stops selling the successor that stands in for an incident''s dish or modifier. The incident stays open.';

grant execute on function api_admin.undo_stand_in to vitrina_admin;
