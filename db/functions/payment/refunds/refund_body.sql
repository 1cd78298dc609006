create function payment.refund_body(paying payment.payment, sent payment.refund)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'payment_id', paying.yookassa_id,
        'amount', payment.money(sent.amount, paying.currency),
        'description', nullif(paying.description, ''),
        'receipt', payment.refund_receipt(paying, sent),
        'metadata', jsonb_build_object('vitrina_key', sent.key)
    );
$$;

comment on function payment.refund_body is 'A refund as YooKassa takes it.';
