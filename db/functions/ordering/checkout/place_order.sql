create function ordering.place_order(
    sent ordering.order_request, typed_key text, assured ordering.assurances default null
)
returns bigint
language plpgsql security definer
set search_path = ''
as $$
declare
    -- The lock makes the second of two taps wait for the first, and then find its order.
    guest customer.customer := customer.lock_current_guest();
    key text := ordering.read_text('idempotency_key', typed_key, true, 200);
    hash bytea;
    placed ordering."order";
    contact ordering.contact;
begin
    perform platform.invalid(f.name, 'INVALID_VALUE.long_number')
    from (values ('lines', sent.lines), ('address', sent.address)) f (name, value)
    where platform.has_long_number(f.value);

    hash := ordering.hash_request(sent);
    select * into placed from ordering."order" o where (o.customer_id, o.idempotency_key) = (guest.id, key);
    if placed.request_hash = hash then
        return placed.id;
    elsif found then
        perform platform.refuse(
            409, 'KEY_REUSED.other_order', 'idempotency_key',
            details => jsonb_build_object('order_id', placed.id)
        );
    end if;

    perform ordering.refuse_while_behind();
    perform customer.refuse_blocked(guest.id);
    perform ordering.limit_guest_orders(guest.id, ordering.is_for_later(sent));
    -- Before the lock, so that nobody's order waits while a street is looked for.
    contact := ordering.read_contact(storefront.public_id(sent.restaurant), guest, sent);
    -- Orders are quoted in turn, so that each sees what the last took of a balance.
    perform ordering.lock_orders(storefront.public_id(sent.restaurant));
    placed := ordering.write_order(guest, sent, key, hash);
    perform ordering.set_way_to_pay(placed.id, sent.payment_method, sent.return_url);
    perform ordering.record_wishes(placed, sent);
    perform ordering.record_assurances(placed, guest, assured);
    contact.order_id := placed.id;
    contact.email := ordering.read_email(placed, guest, sent.email);
    insert into ordering.contact select (contact).*;
    insert into ordering.dispatch (order_id, must_check_address, address_key)
    select placed.id, placed.service = 'COURIER' and d.has_restrictions,
        case when placed.service = 'COURIER' then pricing.address_key(sent.address) end
    from iiko_import.delivery_terms d where d.restaurant_id = placed.restaurant_id;
    perform ordering.queue_dispatch(placed.id, now());
    return placed.id;
end;
$$;

comment on function ordering.place_order is 'Places the signed-in guest''s order, once for each key.';

grant execute on function ordering.place_order to vitrina_guest;
