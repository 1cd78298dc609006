create function ordering.try_paying_again(sent ordering."order")
returns void
language plpgsql
as $$
declare
    attempts bigint := (select count(*) from payment.payment p where p.order_id = sent.id);
begin
    -- The first attempt waits for the address to be checked, and a link that works is not replaced.
    if attempts = 0 or exists (
        select from payment.payment p
        where (p.order_id, p.method, p.wanted) = (sent.id, sent.payment_method, 'HOLD')
            and p.status <> 'CANCELLED'
    ) then
        return;
    elsif attempts >= 10 then
        perform platform.refuse(429, 'TOO_MANY_PAYMENTS.for_one_order');
    end if;
    perform ordering.open_payment(sent);
end;
$$;

comment on function ordering.try_paying_again is 'Sees to it that an order has a link for the chosen method.';
