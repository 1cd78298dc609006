create function payment.advance_refunds(paying payment.payment)
returns void
language plpgsql
as $$
declare
    failures bigint := (
        select count(*) from payment.refund r
        where (r.payment_id, r.origin, r.status) = (paying.id, 'AUTOMATIC', 'CANCELLED')
    );
    next payment.refund;
begin
    insert into payment.refund (payment_id, amount, origin)
    select paying.id, owed, 'AUTOMATIC' from payment.refundable(paying) owed
    where paying.wanted = 'RETURN' and owed > 0 and failures < 20;

    select * into next from payment.refund r
    where r.payment_id = paying.id and r.status = 'NEW' order by r.id limit 1;
    if found then
        perform payment.request(
            'REFUND', paying.shop_id, '/refunds', payment.refund_body(paying, next), paying.id, next.id,
            -- The usual cause of a failure is an empty balance, which the next sales fill.
            greatest(now(), next.created_at + case
                when next.origin = 'AUTOMATIC' and failures > 0
                    then least(interval '2 seconds' * 5 ^ least(failures, 8), '12 hours')
                else '0'
            end),
            key => next.key
        );
    end if;
end;
$$;

comment on function payment.advance_refunds is
'Refunds what is left of money that is to go back, for a week if refunds fail, and sends the next refund.';
