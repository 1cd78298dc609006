create function ordering.erase_contacts(order_ids bigint[])
returns void
language sql
as $$
    delete from ordering.contact c where c.order_id = any(order_ids);
    select payment.forget_payers(order_ids);
    update ordering."order" o set idempotency_key = null, request_hash = null where o.id = any(order_ids);
$$;

comment on function ordering.erase_contacts is 'Forgets whom orders were for. What was sold stays.';
