create function payment.poll(paying payment.payment)
returns void
language plpgsql
as $$
begin
    perform payment.request(
        'READ', paying.shop_id, '/payments/' || paying.yookassa_id, payment_id => paying.id,
        due_at => now() + interval '1 second' + payment.pause(paying.status_at, case
            when paying.status = 'HELD' or paying.created_at < now() - interval '2 hours'
                then interval '10 minutes'
            -- A guest is waiting only for a link that is still wanted.
            when paying.wanted = 'HOLD' then '5 seconds'
            else '30 seconds'
        end)
    ) where paying.status in ('PENDING', 'HELD')
        or paying.status = 'PAID'
            and payment.is_receipt_awaited(paying.receipt_registration, paying.status_at);

    perform payment.request(
        'READ_REFUND', paying.shop_id, '/refunds/' || r.yookassa_id, payment_id => paying.id,
        subject_id => r.id, due_at => now() + payment.pause(r.status_at, '10 minutes')
    )
    from payment.refund r
    where r.payment_id = paying.id and (
        r.status = 'PENDING'
        or r.status = 'SUCCEEDED' and payment.is_receipt_awaited(r.receipt_registration, r.status_at)
    );
end;
$$;

comment on function payment.poll is 'Asks about all that may change by itself, so no notification is needed.';
