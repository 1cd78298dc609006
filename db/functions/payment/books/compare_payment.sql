create function payment.compare_payment(made payment.call, object jsonb)
returns void
language plpgsql
as $$
declare
    theirs numeric := case when object ->> 'status' in ('succeeded', 'waiting_for_capture')
        then (object #>> '{amount,value}')::numeric else 0 end;
    paying payment.payment := (select p from payment.payment p where p.yookassa_id = object ->> 'id' limit 1);
    ours numeric := case when paying.status in ('PAID', 'HELD') then paying.paid_amount else 0 end;
    sums jsonb := jsonb_build_object('ours', round(ours, 2), 'theirs', theirs);
begin
    if paying.id is null and theirs > 0 then
        perform payment.report(made.shop_id, null, 'DIFFERENCE', 'UNKNOWN_PAYMENT', object ->> 'id', sums);
    -- One that has moved since the page was asked for, or is being asked about, is compared next time.
    elsif ours <> theirs and paying.status_at < made.begins_at
        and (paying.status in ('PAID', 'CANCELLED') or not exists (
            select from payment.call c where c.payment_id = paying.id
        )) then
        perform payment.report(
            paying.shop_id, paying.id, 'DIFFERENCE', 'PAYMENT_DIFFERS', object ->> 'id', sums
        );
    end if;
end;
$$;

comment on function payment.compare_payment is
'Reports money that YooKassa holds or has taken, if we count another sum.';
