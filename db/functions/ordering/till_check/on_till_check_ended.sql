create function ordering.on_till_check_ended(event jsonb)
returns void
language sql
as $$
    select iiko_import.set_order_terms_wanted(s.restaurant_id, false)
    from ordering.lock_setting((event ->> 'restaurant_id')::bigint) s
    where not s.is_enabled and not exists (
        select from ordering.till_check c
        where c.restaurant_id = s.restaurant_id and c.error is null
            and coalesce(c.sent_at, now()) > now() - interval '1 minute'
    );
$$;

comment on function ordering.on_till_check_ended is
'Stops watching the till of a restaurant that takes no orders, unless a newer check needs it.';
