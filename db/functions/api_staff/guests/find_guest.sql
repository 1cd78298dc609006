create function find_guest(phone text)
returns jsonb
language sql
as $$
    select platform.require('guests.read');
    select crm.find_guest(phone);
$$;

comment on function find_guest is
'The guest_id that has this phone, or null, and the phone''s block. Audited.';

grant execute on function find_guest to vitrina_staff;
