create function api_admin.set_triage_status(item_ids bigint[], status text, note text default null)
returns void
language sql
as $$
    select platform.require('catalog.write');
    select catalog.set_triage_status(item_ids, status, note);
$$;

comment on function api_admin.set_triage_status is 'Makes triage items IGNORED, or NEW again.';

grant execute on function api_admin.set_triage_status to vitrina_admin;
