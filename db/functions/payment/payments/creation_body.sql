create function payment.creation_body(paying payment.payment)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'amount', payment.money(paying.amount, paying.currency),
        'description', paying.description,
        -- SBP has no hold. With no method named, YooKassa's page offers those that have one.
        'capture', paying.method = 'SBP',
        'payment_method_data', case when paying.method = 'SBP' then '{"type": "sbp"}'::jsonb end,
        'confirmation', jsonb_build_object('type', 'redirect', 'return_url', paying.return_url),
        'receipt', payment.sale_receipt(paying),
        'metadata', jsonb_build_object('vitrina_key', paying.key, 'order_id', paying.order_id::text)
    );
$$;

comment on function payment.creation_body is 'A payment as YooKassa takes it.';
