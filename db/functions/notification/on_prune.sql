create function notification.on_prune()
returns void
language sql
as $$
    delete from notification.notice n where n.created_at < now() - interval '90 days';
$$;

comment on function notification.on_prune is 'Forgets old notices. Their incidents stay.';
