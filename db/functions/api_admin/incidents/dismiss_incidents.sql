create function api_admin.dismiss_incidents(incident_ids bigint[], note text default null)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.dismiss_incidents(incident_ids, note);
$$;

comment on function api_admin.dismiss_incidents is
'Closes incidents. They are not raised again while their cause lasts.';

grant execute on function api_admin.dismiss_incidents to vitrina_admin;
