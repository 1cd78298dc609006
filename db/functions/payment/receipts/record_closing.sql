create function payment.record_closing(of_payment bigint, object jsonb, refusal text default null)
returns void
language plpgsql
as $$
declare
    reported text := case
        when refusal is not null or object ->> 'status' = 'canceled' then 'FAILED'
        when object ->> 'status' = 'succeeded' then 'SUCCEEDED'
        else 'PENDING'
    end;
    closing payment.closing_receipt;
begin
    perform from payment.payment p where p.id = of_payment for no key update;
    update payment.closing_receipt c
    set status = reported, status_at = case when c.status = reported then c.status_at else now() end,
        yookassa_id = coalesce(object ->> 'id', c.yookassa_id), error = refusal
    where c.payment_id = of_payment
    returning * into closing;

    perform payment.find_closing(of_payment, now() + payment.pause(closing.status_at, '1 hour'))
    where payment.is_receipt_awaited(lower(reported), closing.status_at);
    perform payment.review(of_payment);
end;
$$;

comment on function payment.record_closing is
'Takes YooKassa''s word on a closing receipt, and asks until it is final.';
