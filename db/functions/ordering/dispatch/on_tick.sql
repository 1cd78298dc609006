create function ordering.on_tick()
returns void
language plpgsql
as $$
declare
    place_id bigint;
begin
    for place_id in
        select o.restaurant_id from ordering.dispatch d join ordering."order" o on o.id = d.order_id
        union
        select o.restaurant_id from ordering."order" o
        where o.followed_until > now() and not exists (
            select from ordering.follower f join pgmq.q_orders m on m.msg_id = f.message_id
            where f.restaurant_id = o.restaurant_id
        )
        order by 1
    loop
        perform ordering.lock_orders(place_id);
        perform ordering.release_held_orders(place_id);
        perform ordering.fail_order(o.id, case
            when d.open_sends > 0 and not d.is_absent then 'UNCONFIRMED'
            else coalesce(d.refusal_code, 'TIMED_OUT')
        end)
        from ordering.dispatch d join ordering."order" o on o.id = d.order_id
        where o.restaurant_id = place_id and o.send_by < now();

        perform ordering.queue_dispatch(o.id, now())
        from ordering.dispatch d join ordering."order" o on o.id = d.order_id
        where o.restaurant_id = place_id and o.held_until is null
            and not exists (select from pgmq.q_orders m where m.msg_id = d.message_id);
        perform ordering.queue_follower(place_id) where not exists (
            select from ordering.follower f join pgmq.q_orders m on m.msg_id = f.message_id
            where f.restaurant_id = place_id
        );
    end loop;
    perform ordering.erase_deleted_guests();
end;
$$;

comment on function ordering.on_tick is
'Fails overdue orders even with no worker running, and replaces messages that were set aside.';
