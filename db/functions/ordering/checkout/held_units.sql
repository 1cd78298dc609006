create function ordering.held_units(of_restaurant bigint, item_id uuid, size_id uuid)
returns numeric
language sql stable
as $$
    with held as (
        select l.order_id, l.position, l.iiko_dish_id, l.second_iiko_dish_id, l.quantity
        from ordering.recent_orders(of_restaurant) o join ordering.order_line l on l.order_id = o.id
        where (size_id is null or l.iiko_size_id = size_id)
            and (o.status in ('AWAITING_PAYMENT', 'SENDING') or o.kitchen_status <> 'CANCELLED' and (
                select f.fresh_as_of from iiko_import.freshness f
                where (f.restaurant_id, f.job) = (of_restaurant, 'STOP_LIST')
            ) <= (select min(r.value::timestamptz) from jsonb_each_text(o.reached_at) r))
    )
    select coalesce((
        select sum(ordering.stock_taken(h.quantity, h.iiko_dish_id <> h.second_iiko_dish_id))
        from held h where item_id in (h.iiko_dish_id, h.second_iiko_dish_id)
    ), 0) + coalesce((
        select sum(ordering.stock_taken(h.quantity, m.half is not null, m.quantity, m.is_per_line))
        from held h
        join ordering.order_line_modifier m on (m.order_id, m.line_position) = (h.order_id, h.position)
        where m.modifier_id = item_id
    ), 0);
$$;

comment on function ordering.held_units is
'What our orders take of a balance that iiko has yet to count: no till had them when it gave its stop list.';
