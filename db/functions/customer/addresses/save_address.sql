create function customer.save_address(clean jsonb, new_label text, address_id bigint)
returns bigint
language plpgsql
as $$
declare
    guest customer.customer := customer.lock_current_guest();
    saved_id bigint;
begin
    update customer.saved_address a
    set address = clean, saved_at = clock_timestamp(),
        label = case when address_id is null then coalesce(new_label, a.label) else new_label end
    where a.customer_id = guest.id and a.id = coalesce(address_id, (
        select min(same.id) from customer.saved_address same
        where same.customer_id = guest.id and customer.door_of(same.address) = customer.door_of(clean)
    ))
    returning a.id into saved_id;
    if found then
        return saved_id;
    elsif address_id is not null then
        perform platform.refuse(404, 'NOT_FOUND.saved_address', 'address_id');
    elsif 20 <= (select count(*) from customer.saved_address a where a.customer_id = guest.id) then
        perform platform.invalid('address', 'TOO_MANY_ADDRESSES.saved');
    end if;
    insert into customer.saved_address (customer_id, label, address) values (guest.id, new_label, clean)
    returning id into saved_id;
    return saved_id;
end;
$$;

comment on function customer.save_address is
'Keeps an address for the signed-in guest, over the one with this id or with the same door.';
