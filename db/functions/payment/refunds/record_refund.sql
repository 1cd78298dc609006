create function payment.record_refund(of_payment bigint, object jsonb, asked_id bigint default null)
returns void
language plpgsql
as $$
declare
    reported text := case object ->> 'status'
        when 'pending' then 'PENDING' when 'succeeded' then 'SUCCEEDED' when 'canceled' then 'CANCELLED'
    end;
    refunded numeric := (object #>> '{amount,value}')::numeric;
    known payment.refund;
begin
    perform from payment.payment p where p.id = of_payment for no key update;
    select * into known from payment.refund r
    where r.payment_id = of_payment and (
        r.yookassa_id = object ->> 'id'
        or r.yookassa_id is null and (r.id = asked_id or r.key::text = object #>> '{metadata,vitrina_key}')
    )
    order by r.yookassa_id limit 1;
    if not found then
        insert into payment.refund (payment_id, amount, origin, created_at)
        values (of_payment, refunded, 'YOOKASSA', (object ->> 'created_at')::timestamptz)
        returning * into known;
    end if;

    update payment.refund r
    set status = reported, status_at = now(), yookassa_id = object ->> 'id',
        cancel_reason = object #>> '{cancellation_details,reason}'
    where r.id = known.id and (r.yookassa_id is null or r.status = 'PENDING' and reported <> 'PENDING');
    if found and reported = 'SUCCEEDED' then
        perform payment.announce(p) from payment.payment p where p.id = of_payment;
    end if;
    update payment.refund r set receipt_registration = object ->> 'receipt_registration'
    where r.id = known.id and coalesce(r.receipt_registration, 'pending') = 'pending';
    delete from payment.call c where (c.payment_id, c.kind, c.subject_id) = (of_payment, 'REFUND', known.id);
end;
$$;

comment on function payment.record_refund is
'Takes a refund as YooKassa gave it, in answer to any call, even if it was made elsewhere.';
