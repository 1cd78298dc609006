create function api_admin.import_guests(
    spreadsheet_id bigint, dry_run boolean default false, month_first boolean default null
)
returns jsonb
language sql
as $$
    select platform.require('guests.import');
    select customer.import_uploaded_guests(s.id, month_first, dry_run is true)
    from platform.open_spreadsheet(spreadsheet_id, 'GUEST_IMPORT', dry_run is true) s;
$$;

comment on function api_admin.import_guests is
'Imports an uploaded list, and says what became of its rows. A dry run gives null while it is being read.';

grant execute on function api_admin.import_guests to vitrina_admin;
