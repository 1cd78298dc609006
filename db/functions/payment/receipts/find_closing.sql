create function payment.find_closing(of_payment bigint, due_at timestamptz default now())
returns void
language sql
as $$
    select payment.request(
        'FIND_CLOSING', p.shop_id, '/receipts', subject_id => p.id, due_at => due_at,
        query => jsonb_build_object('payment_id', p.yookassa_id, 'limit', 100)
    ) from payment.payment p where p.id = of_payment;
$$;

comment on function payment.find_closing is 'Asks for a payment''s receipts. They are 30 at most: one page.';
