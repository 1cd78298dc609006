create function customer.accounts_of(guest_id bigint)
returns bigint[]
language plpgsql
as $$
begin
    return guest_id || array(
        select distinct f.customer_id from customer.former_account f
        where f.customer_id <> guest_id and f.phone_hash = any(array(
            select customer.keyed_hash(c.phone) from customer.customer c where c.id = guest_id
            union all
            select own.phone_hash from customer.former_account own where own.customer_id = guest_id
        ))
    );
end;
$$;

comment on function customer.accounts_of is
'The accounts that share a guest''s limits: their own, and any that has just left a phone of theirs.';
