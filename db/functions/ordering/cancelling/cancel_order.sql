create function ordering.cancel_order(of_order bigint, asker text, reason text)
returns boolean
language plpgsql
as $$
declare
    sent ordering."order";
begin
    perform ordering.lock_orders(o.restaurant_id) from ordering."order" o where o.id = of_order;
    select * into sent from ordering."order" o where o.id = of_order;
    if not ordering.can_cancel(sent, asker) then
        perform ordering.refuse_cancel(sent);
        return false;
    end if;

    -- Eight tries, each after twice the wait, outlast two minutes without iiko.
    update ordering."order" o
    set cancel_asked_by = asker, cancel_asked_at = now(), cancel_asks = o.cancel_asks + 1, cancels_left = 8,
        cancel_due_at = now(), has_cancel_failed = false, must_look_before_cancel = asker = 'GUEST'
    where o.id = of_order;
    update ordering.contact c set cancel_reason = reason, cancel_error = null where c.order_id = of_order;

    if sent.kitchen_status is not null then
        perform ordering.queue_follower(sent.restaurant_id, '0');
    elsif exists (
        select from ordering.dispatch d where d.order_id = of_order and d.open_sends > 0 and not d.is_absent
    ) then
        -- iiko may have it. It is never sent again, and is withdrawn if a till takes it.
        update ordering.dispatch d set refusal_code = 'CANCELLED' where d.order_id = of_order;
    else
        perform ordering.fail_order(of_order, 'CANCELLED');
    end if;
    return true;
end;
$$;

comment on function ordering.cancel_order is
'Stops an order that no till has, or has its till asked to cancel it. False if that was in hand already.';
