create function iiko_import.on_order_failed(event jsonb)
returns void
language sql
as $$
    select iiko_import.check_till_early((event ->> 'restaurant_id')::bigint);
$$;

comment on function iiko_import.on_order_failed is 'Has the till checked, in case it was the cause.';
