create function iam.on_prune()
returns void
language sql
as $$
    delete from iam.session s where s.expires_at < now();
    delete from iam.link l where l.expires_at < now();
    delete from iam.login_failure f where f.failed_at < now() - interval '1 day';
$$;

comment on function iam.on_prune is 'Forgets what has expired. The audit log keeps the sign-ins.';
