create function crm.shown_orders(guest_id bigint, page integer)
returns jsonb[]
language sql stable
as $$
    select array(
        select jsonb_build_object(
            'id', o.order_id, 'placed_at', o.placed_at, 'status', o.status, 'is_sold', o.is_sold,
            'restaurant_name', (select restaurant.titles()) ->> o.restaurant_id::text,
            'currency', o.currency, 'total', o.total, 'refunds', o.refunds
        )
        from crm.orders_in_scope(guest_id) o
        order by o.placed_at desc, o.order_id desc limit 20 offset (page - 1) * 20::bigint
    );
$$;

comment on function crm.shown_orders is 'A page of 20 of a guest''s orders, newest first.';
