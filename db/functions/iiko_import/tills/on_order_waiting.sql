create function iiko_import.on_order_waiting(event jsonb)
returns void
language sql
as $$
    select iiko_import.check_till_early((event ->> 'restaurant_id')::bigint);
$$;

comment on function iiko_import.on_order_waiting is 'Has the till checked, before more guests wait for it.';
