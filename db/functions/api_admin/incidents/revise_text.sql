create function api_admin.revise_text(incident_id bigint, version integer, composition text, description text)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.revise_text(
        platform.visible('catalog.binding_incident', incident_id), version, composition, description
    );
$$;

comment on function api_admin.revise_text is
'Closes a DESCRIPTION_CHANGED incident by setting both texts of its product. An empty one follows iiko.';

grant execute on function api_admin.revise_text to vitrina_admin;
