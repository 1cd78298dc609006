create function ordering.queue_follower(of_restaurant bigint, delay interval default null)
returns void
language plpgsql
as $$
declare
    due_at timestamptz := now() + coalesce(delay, platform.setting_value('order_poll_interval')::interval);
begin
    if exists (
        select from ordering."order" o where o.restaurant_id = of_restaurant and o.followed_until > now()
    ) and not platform.reschedule_message(
        'orders', (select f.message_id from ordering.follower f where f.restaurant_id = of_restaurant), due_at
    ) then
        insert into ordering.follower (restaurant_id, message_id)
        select of_restaurant, pgmq.send('orders', jsonb_build_object('restaurant_id', of_restaurant), due_at)
        on conflict (restaurant_id) do update set message_id = excluded.message_id;
    end if;
end;
$$;

comment on function ordering.queue_follower is
'Sees to it that a restaurant with orders to follow has its one message.';
