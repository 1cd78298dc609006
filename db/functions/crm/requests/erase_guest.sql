create function crm.erase_guest(guest_id bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if customer.erase_guest(guest_id) then
        perform crm.audit('ERASE', guest_id);
    elsif not exists (select from customer.customer c where c.id = guest_id) then
        perform platform.refuse_absent(404, 'customer.customer', guest_id, 'guest_id');
    end if;
end;
$$;

comment on function crm.erase_guest is
'Deletes an account just as its guest could. A repeat changes nothing.';

grant execute on function crm.erase_guest to vitrina_admin;
