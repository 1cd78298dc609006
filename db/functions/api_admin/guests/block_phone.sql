create function api_admin.block_phone(phone text, reason text)
returns void
language sql
as $$
    select platform.require('guests.block');
    select crm.block_phone(phone, reason);
$$;

comment on function api_admin.block_phone is
'Refuses this phone new orders and codes until it is unblocked. The guest is not told the reason.';

grant execute on function api_admin.block_phone to vitrina_admin;
