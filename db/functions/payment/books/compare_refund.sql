create function payment.compare_refund(made payment.call, object jsonb)
returns void
language plpgsql
as $$
declare
    theirs numeric
        := case when object ->> 'status' = 'canceled' then 0 else (object #>> '{amount,value}')::numeric end;
    paying payment.payment
        := (select p from payment.payment p where p.yookassa_id = object ->> 'payment_id' limit 1);
    known payment.refund := (
        select r from payment.refund r where r.payment_id = paying.id
            and (r.yookassa_id = object ->> 'id' or r.key::text = object #>> '{metadata,vitrina_key}')
        limit 1
    );
    ours numeric := case when known.status <> 'CANCELLED' then known.amount else 0 end;
begin
    if ours = theirs or known.status in ('NEW', 'PENDING') or known.status_at >= made.begins_at then
        return;
    end if;
    perform payment.report(
        coalesce(paying.shop_id, made.shop_id), paying.id, 'DIFFERENCE',
        case when known.id is null then 'UNKNOWN_REFUND' else 'REFUND_DIFFERS' end, object ->> 'id',
        jsonb_build_object('ours', round(ours, 2), 'theirs', theirs)
    );
    -- So that what was refunded in the cabinet is not refunded again.
    perform payment.find_refunds(paying) where known.id is null and paying.id is not null;
end;
$$;

comment on function payment.compare_refund is
'Reports a refund that YooKassa has made, if we count another sum.';
