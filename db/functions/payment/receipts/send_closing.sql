create function payment.send_closing(paying payment.payment)
returns void
language plpgsql
as $$
declare
    kept numeric := payment.refundable(paying);
    closing payment.closing_receipt;
begin
    update payment.closing_receipt c
    set status = 'SENDING', status_at = now(), sends = c.sends + 1, yookassa_id = null, error = null
    where c.payment_id = paying.id
    returning * into closing;

    perform payment.request(
        'CLOSING', paying.shop_id, '/receipts',
        payment.receipt_data(
            paying, payment.spread(payment.unrefunded_lines(paying.id), kept), 'full_payment'
        )
        || jsonb_build_object(
            'type', 'payment', 'payment_id', paying.yookassa_id, 'send', true,
            'settlements', jsonb_build_array(
                jsonb_build_object('type', 'prepayment', 'amount', payment.money(kept, paying.currency))
            )
        ),
        subject_id => paying.id,
        -- A restored database makes the same key again, and so no second receipt.
        key => md5(paying.key || ' closing ' || closing.sends)::uuid
    );
end;
$$;

comment on function payment.send_closing is 'Asks for the closing receipt of all that has not been refunded.';
