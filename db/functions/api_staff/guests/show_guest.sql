create function show_guest(guest_id bigint, page integer default 1)
returns jsonb
language sql
as $$
    select platform.require('guests.read');
    select crm.show_guest(guest_id, coalesce(page, 1));
$$;

comment on function show_guest is
'A guest with their spending, their consents and a page of 20 orders, newest first. Audited.';

grant execute on function show_guest to vitrina_staff;
