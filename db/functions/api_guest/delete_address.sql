create function api_guest.delete_address(address_id bigint)
returns void
language sql
as $$
    delete from customer.saved_address a
    where a.id = address_id and a.customer_id = (select customer.current_guest_id());
$$;

comment on function api_guest.delete_address is 'Erases a saved address. One that is gone is no error.';

grant execute on function api_guest.delete_address to vitrina_guest;
