create function reconcile_payments(legal_entity_id bigint)
returns void
language sql
as $$
    select platform.require('orders.refund');
    select payment.reconcile_now(platform.visible('franchise.legal_entity', legal_entity_id));
$$;

comment on function reconcile_payments is 'Compares a legal entity''s books with YooKassa''s lists now.';

grant execute on function reconcile_payments to vitrina_staff;
