create function ordering.on_customer_deleted(event jsonb)
returns void
language plpgsql
as $$
declare
    order_ids bigint[]
        := array(select o.id from ordering."order" o where o.customer_id = (event ->> 'customer_id')::bigint);
begin
    perform ordering.lock_orders(x.restaurant_id) from (
        select distinct o.restaurant_id from ordering."order" o where o.id = any(order_ids) order by 1
    ) x;
    -- What a kitchen has, or may have, goes on. The rest has nobody to be sent for.
    update ordering.dispatch d set refusal_code = 'ACCOUNT_DELETED' where d.order_id = any(order_ids);
    perform ordering.fail_order(o.id, 'ACCOUNT_DELETED')
    from ordering."order" o where o.id = any(order_ids) and o.status = 'AWAITING_PAYMENT';
    update ordering."order" o set awaits_erasure = true where o.id = any(order_ids);
    perform ordering.erase_deleted_guests();
end;
$$;

comment on function ordering.on_customer_deleted is 'Erases a guest from their orders.';
