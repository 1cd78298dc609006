create function payment.reconcile_due_shops()
returns void
language sql
as $$
    select payment.start_reconciliation(s) from payment.reconciled_shop s
    where s.started_at < now() - interval '1 day';
$$;

comment on function payment.reconcile_due_shops is 'Starts each shop''s daily reconciliation.';
