create function payment.review(of_payment bigint)
returns void
language plpgsql
as $$
declare
    present payment.current_problem[]
        := array(select c from payment.current_problem c where c.payment_id = of_payment);
begin
    delete from payment.problem x
    where x.payment_id = of_payment and x.kind <> 'DIFFERENCE' and x.dismissed_at is null
        and (x.code, x.subject) not in (select c.code, c.subject from unnest(present) c);
    perform payment.report(p.shop_id, p.id, c.kind, c.code, c.subject)
    from unnest(present) c, payment.payment p where p.id = of_payment;
end;
$$;

comment on function payment.review is
'Brings the problems of a payment, which the caller has locked, up to date.';
