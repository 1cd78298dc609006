create function api_admin.upload_guests(bytea)
returns jsonb
language sql
as $$
    select platform.require('guests.import');
    select platform.queue_spreadsheet('GUEST_IMPORT', media.uploaded_name(), $1, null);
$$;

comment on function api_admin.upload_guests is
'Takes a list of guests as the body, and an optional ?name=. Give its id to import_guests.';

grant execute on function api_admin.upload_guests to vitrina_admin;
