create function customer.accounts_of(guest_id bigint)
returns bigint[]
language sql
as $$
    select guest_id || array(
        select f.customer_id from customer.former_account f
        where f.phone_hash = (
            select customer.keyed_hash(c.phone) from customer.customer c where c.id = guest_id
        )
    );
$$;

comment on function customer.accounts_of is
'The accounts that share a guest''s limits: their own, and any that their phone has just deleted.';
