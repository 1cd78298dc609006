create function reporting.record_failed_orders(of_restaurant bigint, since timestamptz)
returns void
language plpgsql
as $$
begin
    with judged as materialized (
        select s.*, o.customer_id is null as is_guest_gone, exists (
            select from ordering."order" next
            where next.restaurant_id = of_restaurant and next.customer_id = o.customer_id
                and next.placed_at between o.status_at - interval '1 hour' and o.status_at + interval '1 hour'
                and (next.placed_at, next.id) > (o.placed_at, o.id) and next.status <> 'CANCELLED'
        ) as is_placed_again
        from ordering."order" o join reporting.orders s on s.order_id = o.id
        -- A pre-order may fail a week after it was placed.
        where o.restaurant_id = of_restaurant and o.placed_at > since - interval '9 days'
            and o.status_at > since and o.failure_code is not null and o.status = 'FAILED'
    ),
    served_after_all as (
        delete from reporting.loss l using judged j where l.order_id = j.order_id and j.outcome <> 'FAILED'
    )
    insert into reporting.loss as l (
        restaurant_id, kind, cause, order_id, began_at, ended_at, first_day, last_day, order_total,
        is_placed_again, amount
    )
    select of_restaurant, 'ORDER', j.failure_code, j.order_id, j.placed_at, j.placed_at, j.day, j.day,
        j.total, again, case when again then 0 else j.total end
    from judged j
    left join reporting.loss known on known.order_id = j.order_id
    cross join lateral (
        select j.is_placed_again or j.is_guest_gone and known.is_placed_again is true
    ) a (again)
    where j.outcome = 'FAILED'
        and (known.cause, known.is_placed_again) is distinct from (j.failure_code, again)
    on conflict (order_id) where order_id is not null do update
    set (cause, is_placed_again, amount) = (excluded.cause, excluded.is_placed_again, excluded.amount);
end;
$$;

comment on function reporting.record_failed_orders is
'Lists the orders that have failed since a moment. One whose guest ordered there again within an hour '
'loses nothing: the next order is judged in its place.';
