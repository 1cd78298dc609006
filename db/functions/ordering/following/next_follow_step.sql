create function ordering.next_follow_step(
    of_restaurant bigint, queued_id bigint, out kind text, out order_ids bigint[]
)
language plpgsql
as $$
begin
    if not exists (
        select from ordering.follower f where (f.restaurant_id, f.message_id) = (of_restaurant, queued_id)
    ) then
        return;
    end if;

    select e.kind, array[e.order_id] into kind, order_ids
    from ordering.pending_errand e where e.restaurant_id = of_restaurant and e.due_at <= now()
    order by e.order_id limit 1;

    if kind in ('CANCEL_LOOK', 'CANCEL') then
        update ordering."order" o set cancels_left = o.cancels_left - 1, cancel_sent_at = now()
        where o.id = order_ids[1];
    elsif kind is null then
        -- iiko takes 200 ids a call. Past that, the oldest take turns.
        select 'FOLLOW', array_agg(x.id) into kind, order_ids
        from (
            select o.id from ordering."order" o
            where o.restaurant_id = of_restaurant and o.followed_until > now()
            order by rank() over (order by o.id desc) > 100, random() limit 200
        ) x having count(*) > 0;
    end if;
end;
$$;

comment on function ordering.next_follow_step is
'Runs an errand that is due, or else asks about all open orders.';
