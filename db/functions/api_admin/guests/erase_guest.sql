create function api_admin.erase_guest(guest_id bigint)
returns void
language sql
as $$
    select platform.require('guests.privacy');
    select crm.erase_guest(guest_id);
$$;

comment on function api_admin.erase_guest is
'Erases a guest for good, just as deleting their own account does.';

grant execute on function api_admin.erase_guest to vitrina_admin;
