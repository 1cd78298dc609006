create function api_admin.export_guest_data(phone text)
returns json
language sql
as $$
    select platform.require('guests.privacy');
    select crm.export_guest_data(phone);
$$;

comment on function api_admin.export_guest_data is
'Everything that is held about the holder of a phone, to answer their request. Audited.';

grant execute on function api_admin.export_guest_data to vitrina_admin;
