create function ordering.set_way_to_pay(of_order bigint, typed_method text, typed_url text)
returns void
language plpgsql
as $$
declare
    placed ordering."order" := (select o from ordering."order" o where o.id = of_order);
    offered text[];
    method text := upper(nullif(btrim(typed_method), ''));
    url text := nullif(btrim(typed_url), '');
begin
    -- An order that costs nothing has nothing to wait for.
    if placed.payment_kind <> 'ONLINE' or placed.total = 0 then
        return;
    end if;
    offered := (select o.methods from ordering.online_payment o where o.restaurant_id = placed.restaurant_id);
    if placed.total not between 1 and 700000 then
        perform platform.invalid('payment_type_id', 'PAYMENT_UNAVAILABLE.amount');
    elsif method <> all(offered) then
        perform platform.invalid(
            'payment_method', 'PAYMENT_UNAVAILABLE.method',
            jsonb_build_object('methods', array_to_string(offered, ', '))
        );
    elsif url !~* '^https?://\S+$' or length(url) > 2000 then
        perform platform.invalid('return_url', 'INVALID_VALUE.return_url');
    end if;

    update ordering."order" o
    set awaits_payment = true, payment_method = coalesce(method, offered[1]), return_url = coalesce(
        replace(url, '{order_id}', o.id::text), o.return_url,
        format('%s/%s/orders/%s', platform.request_header('x-site'), r.slug, o.id)
    )
    from restaurant.restaurant r
    where o.id = of_order and r.id = o.restaurant_id;
end;
$$;

comment on function ordering.set_way_to_pay is
'Has an order that is paid online wait for its money, and notes how the guest will pay and come back.';
