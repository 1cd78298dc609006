create function pricing.on_customer_deleted(event jsonb)
returns void
language sql
as $$
    update pricing.purchase p
    set customer_id = null, phone_hash = coalesce(p.phone_hash, (
        select f.phone_hash from customer.former_account f where f.customer_id = p.customer_id limit 1
    ))
    where p.customer_id = (event ->> 'customer_id')::bigint;
$$;

comment on function pricing.on_customer_deleted is
'Leaves a deleted guest''s uses with the keyed hash of their phone alone.';
