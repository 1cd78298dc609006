create function ordering.await_payment(sent ordering."order")
returns void
language plpgsql
as $$
declare
    due_at timestamptz := sent.send_by;
begin
    if exists (select from payment.payment p where p.order_id = sent.id) then
        null;
    elsif exists (
        select from ordering.online_payment o join payment.shop s on s.id = o.shop_id
        where o.restaurant_id = sent.restaurant_id and s.asked_at is null
    ) then
        -- A secret was entered a moment ago, and what a payment must carry depends on its shop.
        due_at := clock_timestamp() + interval '1 second';
    else
        update ordering."order" o
        set send_by = least(now() + platform.setting_value('payment_timeout')::interval, o.due_at)
        where o.id = sent.id
        returning o.send_by into due_at;
        perform ordering.open_payment(sent);
    end if;
    update ordering.dispatch d set message_id = null where d.order_id = sent.id;
    perform ordering.queue_dispatch(sent.id, due_at);
end;
$$;

comment on function ordering.await_payment is
'Once nothing else can refuse an order, asks for its money, and leaves it until the time to pay is over.';
