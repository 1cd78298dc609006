create function reporting.note_moved_restaurants()
returns void
language sql
as $$
    select reporting.lock_tally();

    with moved as (
        insert into reporting.counted_restaurant (restaurant_id, franchisee_id, timezone)
        select * from reporting.moved_restaurant
        on conflict (restaurant_id) do update
        set franchisee_id = excluded.franchisee_id, timezone = excluded.timezone
        returning restaurant_id
    )
    insert into reporting.changed_order (order_id, is_backlog)
    select c.order_id, true
    from moved m
    join ordering."order" o on o.restaurant_id = m.restaurant_id
    join reporting.counted_order c on c.order_id = o.id
    order by c.order_id;
$$;

comment on function reporting.note_moved_restaurants is
'Has a restaurant''s orders counted again when its time zone or its franchisee has changed.';
