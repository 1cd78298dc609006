create function payment.check_reversal(made payment.call, object jsonb)
returns void
language sql
as $$
    select payment.report(p.shop_id, p.id, 'DIFFERENCE', 'HOLD_RECEIPT_FAILED', object ->> 'id')
    from payment.payment p
    where (p.yookassa_id, p.shop_id) = (object ->> 'payment_id', made.shop_id) and p.status = 'CANCELLED'
        and object @> '{"type": "refund", "status": "canceled"}';
$$;

comment on function payment.check_reversal is
'Reports a failed receipt that was to reverse that of a released hold. Only the list of receipts shows it.';
