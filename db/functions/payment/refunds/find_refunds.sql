create function payment.find_refunds(paying payment.payment)
returns void
language sql
as $$
    select payment.request(
        'FIND_REFUNDS', paying.shop_id, '/refunds', payment_id => paying.id,
        query => jsonb_build_object('payment_id', paying.yookassa_id, 'limit', 100)
    );
$$;

comment on function payment.find_refunds is 'Asks for all of a payment''s refunds, whoever made them.';
