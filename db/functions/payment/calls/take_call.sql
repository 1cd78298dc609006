create function payment.take_call(queued_id bigint, call_id bigint)
returns payment.call
language plpgsql
as $$
declare
    taken payment.call := (select c from payment.call c where c.id = call_id);
begin
    -- Every writer locks in this order: the payment or the shop, the call, its message.
    perform from payment.payment p where p.id = taken.payment_id for no key update;
    perform from payment.shop s where s.id = taken.shop_id and taken.kind = 'ME' for no key update;
    select * into taken from payment.call c where (c.id, c.message_id) = (call_id, queued_id) for update;
    if not found then
        perform pgmq.delete('payments', queued_id);
    end if;
    return taken;
end;
$$;

comment on function payment.take_call is 'Locks the call that a message stands for, or drops the message.';
