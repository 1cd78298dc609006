create function payment.record_payment(of_payment bigint, object jsonb)
returns void
language plpgsql
as $$
declare
    stages constant text[] := '{NEW,PENDING,HELD,PAID,CANCELLED}'::text[];
    reported text := case object ->> 'status'
        when 'pending' then 'PENDING' when 'waiting_for_capture' then 'HELD'
        when 'succeeded' then 'PAID' when 'canceled' then 'CANCELLED'
    end;
    reason text := object #>> '{cancellation_details,reason}';
    paying payment.payment;
begin
    select * into paying from payment.payment p where p.id = of_payment for no key update;
    if object ->> 'id' <> paying.yookassa_id then
        return;
    end if;

    -- A repeated key replays its first reply, so an object may be older than what is known.
    if paying.status <> 'PAID'
        and array_position(stages, reported) > array_position(stages, paying.status) then
        update payment.payment p
        set status = reported, status_at = now(), error = null, yookassa_id = object ->> 'id',
            url = substring(object #>> '{confirmation,confirmation_url}' from '^https?://.+'),
            is_test = object -> 'test' = 'true', paid_with = object #>> '{payment_method,type}',
            cancel_reason = reason,
            paid_amount = case
                when reported in ('HELD', 'PAID') or reason in ('canceled_by_merchant', 'expired_on_capture')
                    then (object #>> '{amount,value}')::numeric
                else p.paid_amount
            end,
            captured_at = case
                when reported = 'PAID' then coalesce((object ->> 'captured_at')::timestamptz, now())
            end
        where p.id = of_payment
        returning * into paying;
        delete from payment.call c
        where c.payment_id = of_payment and c.kind in ('CREATE', 'FIND', 'CAPTURE', 'CANCEL', 'READ');
        perform payment.announce(paying);
    end if;

    update payment.payment p set receipt_registration = object ->> 'receipt_registration'
    where p.id = of_payment and coalesce(p.receipt_registration, 'pending') = 'pending'
        and object ->> 'receipt_registration' <> coalesce(p.receipt_registration, '');
    perform payment.find_refunds(paying)
    where (object #>> '{refunded_amount,value}')::numeric > paying.paid_amount - payment.refundable(paying);
end;
$$;

comment on function payment.record_payment is
'Takes a payment as YooKassa gave it, in answer to any call. Its status only moves forward.';
