create function customer.on_secrets_lost()
returns void
language sql
as $$
    -- Nothing else tells which phone these were for, so they could never be found or lifted.
    delete from customer.block b where b.customer_id is null;
    update customer.block b
    set phone_hash = customer.keyed_hash(c.phone, (select customer.current_hash_key()))
    from customer.customer c where c.id = b.customer_id;
$$;

comment on function customer.on_secrets_lost is
'Hashes the blocked accounts'' phones under the new key, so that staff can still see and lift the blocks.';
