create function ordering.fail_order(of_order bigint, code text, words text default null)
returns void
language plpgsql
as $$
declare
    failed ordering."order";
begin
    update ordering."order" o
    set status_at = now(), failure_code = case
            when o.cancel_asked_at is not null and code <> 'UNCONFIRMED' then 'CANCELLED'
            when code = 'TIMED_OUT' and o.awaits_payment and not d.must_check_address then 'NOT_PAID'
            else code
        end,
        -- Whatever iiko said, a send that left may yet turn up.
        followed_until = greatest(now(), o.due_at) + case
            when code = 'UNCONFIRMED' then interval '24 hours' when d.open_sends > 0 then '30 minutes'
        end
    from ordering.dispatch d
    where o.id = of_order and d.order_id = o.id
    returning o.* into failed;
    if not found then
        return;
    end if;

    delete from ordering.dispatch d where d.order_id = of_order;
    update ordering.contact c set iiko_error = left(words, 1000) where c.order_id = of_order and words <> '';
    perform ordering.queue_follower(failed.restaurant_id);
    -- The guest's own address or wish is nothing for staff to mend.
    perform platform.publish(
        'order_failed', jsonb_build_object('order_id', failed.id, 'restaurant_id', failed.restaurant_id)
    ) where failed.failure_code not in (
        'CANCELLED', 'NOT_PAID', 'ACCOUNT_DELETED', 'OUTSIDE_ZONE', 'BELOW_MINIMUM', 'NO_DELIVERY_NOW'
    );
end;
$$;

comment on function ordering.fail_order is 'Ends the sending of an order for good, and tells staff.';
