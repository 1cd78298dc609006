create function payment.finish_closing_search(of_payment bigint, reply jsonb)
returns void
language plpgsql
as $$
declare
    paying payment.payment;
    closing payment.closing_receipt;
    object jsonb;
begin
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    select * into closing from payment.closing_receipt c where c.payment_id = of_payment;
    select item into object from jsonb_array_elements(reply -> 'items') item
    where item ->> 'id' = closing.yookassa_id
        or closing.yookassa_id is null and item ->> 'status' <> 'canceled'
        and item @> jsonb_build_object('type', 'payment', 'payment_id', paying.yookassa_id)
        and (item @> '{"settlements": [{"type": "prepayment"}]}'
            or item @> '{"items": [{"payment_mode": "full_payment"}]}');

    if object is not null or closing.status = 'PENDING' then
        perform payment.record_closing(of_payment, object);
    else
        update payment.closing_receipt c set status = 'AWAITED' where c.payment_id = of_payment;
        perform payment.advance(of_payment);
    end if;
end;
$$;

comment on function payment.finish_closing_search is
'Takes a closing receipt from a payment''s list. One that YooKassa has never had is sent again.';
