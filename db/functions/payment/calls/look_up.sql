create function payment.look_up(made payment.call)
returns void
language plpgsql
as $$
declare
    paying payment.payment := (select p from payment.payment p where p.id = made.payment_id);
begin
    case
        when made.kind = 'CREATE' then
            perform payment.request(
                'FIND', made.shop_id, '/payments', payment_id => paying.id,
                query => payment.created_between(made.begins_at - interval '10 minutes', now())
            );
        when made.kind = 'REFUND' then
            perform payment.find_refunds(paying);
        when made.kind in ('CAPTURE', 'CANCEL') then
            perform payment.request(
                'RECHECK', made.shop_id, '/payments/' || paying.yookassa_id, payment_id => paying.id
            );
        when made.kind = 'CLOSING' then
            perform payment.find_closing(made.subject_id);
    end case;
end;
$$;

comment on function payment.look_up is 'Asks what became of a call that is too old to be repeated.';
