create function customer.on_prune()
returns void
language sql
as $$
    select customer.forget_unused_addresses();
    delete from customer.session s where s.expires_at < now();
    -- Three years is how long a claim can be brought.
    delete from customer.consent c using customer.customer g
    where g.id = c.customer_id and g.deleted_at < now() - interval '3 years';
$$;

comment on function customer.on_prune is
'Forgets expired sessions, and the consents of long-deleted accounts.';
