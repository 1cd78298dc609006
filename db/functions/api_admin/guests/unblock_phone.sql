create function api_admin.unblock_phone(phone text)
returns boolean
language sql
as $$
    select platform.require('guests.block');
    select crm.unblock_phone(phone);
$$;

comment on function api_admin.unblock_phone is 'Lifts a block. False if there was none.';

grant execute on function api_admin.unblock_phone to vitrina_admin;
