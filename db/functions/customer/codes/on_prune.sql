create function customer.on_prune()
returns void
language sql
as $$
    delete from customer.session s where s.expires_at < now();
$$;

comment on function customer.on_prune is 'Forgets expired sessions.';
