create function payment.reconcile_now(entity_id bigint)
returns void
language sql security definer
set search_path = ''
as $$
    select payment.start_reconciliation(s) from payment.reconciled_shop s
    where s.legal_entity_id = entity_id
        and not exists (select from payment.call c where (c.shop_id, c.kind) = (s.id, 'RECONCILE'));
$$;

comment on function payment.reconcile_now is
'Starts a reconciliation of a legal entity''s shops, unless one runs.';

grant execute on function payment.reconcile_now to vitrina_staff;
