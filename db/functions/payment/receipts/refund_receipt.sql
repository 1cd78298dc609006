create function payment.refund_receipt(paying payment.payment, sent payment.refund)
returns jsonb
language sql stable
as $$
    select payment.receipt_data(
        paying,
        case when sent.origin = 'STAFF' then array(
            select (
                l.payment_id, l.position, l.name, r.quantity, l.unit, r.total, l.vat, l.is_service
            )::payment.line
            from payment.refund_line r
            join payment.line l on (l.payment_id, l.position) = (paying.id, r.position)
            where r.refund_id = sent.id
        ) else payment.spread(payment.unrefunded_lines(paying.id), sent.amount) end,
        case when exists (
            select from payment.closing_receipt c
            where c.payment_id = paying.id and c.status not in ('AWAITED', 'FAILED')
        ) then 'full_payment' else 'full_prepayment' end
    ) where sent.amount < paying.paid_amount;
$$;

comment on function payment.refund_receipt is
'The receipt of a partial refund. For a whole one, YooKassa reverses the first receipt itself.';
