create function payment.give_up(of_payment bigint)
returns void
language sql
as $$
    update payment.payment p set status = 'CANCELLED', status_at = now(), cancel_reason = 'not_created'
    where p.id = of_payment and p.status = 'NEW';
$$;

comment on function payment.give_up is 'Ends an attempt of which YooKassa has made no payment.';
