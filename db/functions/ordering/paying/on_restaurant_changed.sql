create function ordering.on_restaurant_changed(event jsonb)
returns void
language plpgsql
as $$
declare
    place_id bigint := (event ->> 'restaurant_id')::bigint;
begin
    if not exists (select from restaurant.public_restaurant r where r.id = place_id) then
        perform ordering.lock_orders(place_id);
        perform ordering.fail_order(o.id, 'PAYMENT_UNAVAILABLE')
        from ordering."order" o where (o.status, o.restaurant_id) = ('AWAITING_PAYMENT', place_id);
    end if;
end;
$$;

comment on function ordering.on_restaurant_changed is
'A restaurant that has left the site, alone or with its franchisee, takes no more money.';
