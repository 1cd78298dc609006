create function ordering.release_held_orders(of_restaurant bigint)
returns void
language sql
as $$
    update ordering."order" o
    set held_until = null, status_at = now(),
        send_by = now() + platform.setting_value('order_send_timeout')::interval
    from ordering.dispatch d
    where d.order_id = o.id and o.restaurant_id = of_restaurant and o.held_until is not null and (
        o.held_until <= now() or d.refusal_code is not null
        -- Only iiko's word that the till is back will do, and not the lapse of its last word.
        or not exists (
            select from iiko_import.till_state t where t.restaurant_id = of_restaurant and t.is_down
        )
    );
$$;

comment on function ordering.release_held_orders is
'Lets held pre-orders be sent, once their till is back or they can wait no longer.';
