create function notification.notify_of_order(event jsonb, of_type text, topic_prefix text)
returns void
language plpgsql
as $$
declare
    told_id bigint := (event ->> 'order_id')::bigint;
    place_id bigint := (event ->> 'restaurant_id')::bigint;
    course constant text[] := '{ORDER_TOTAL_DIFFERS,ORDER_FAILED,ORDER_FOUND,ORDER_NOT_CANCELLED}'::text[];
begin
    -- A check reports on its own orders. Only one that is left at the till concerns others.
    if of_type <> 'ORDER_NOT_CANCELLED'
        and exists (select from ordering."order" o where o.id = told_id and o.till_check_id is not null) then
        return;
    end if;
    insert into notification.notice (user_id, topic, type, severity, subject, restaurant_id)
    select p.user_id, topic_prefix || told_id, of_type, 'CRITICAL',
        format('%s, №%s', (select restaurant.titles()) ->> r.id::text, told_id), r.id
    from restaurant.restaurant r join notification.recipient p on p.restaurant_id = r.id
    where r.id = place_id and 'orders.read' = any(iam.permissions_of(p.user_id))
    on conflict (user_id, topic) do nothing;

    perform notification.lock_alerts();
    perform notification.raise_alert(l.chat_id, l.topic, told_id, of_type, now())
    from notification.subscribed_chat l
    where (l.topic, l.restaurant_id) = ('FAILED_ORDERS', place_id) and not exists (
        select from notification.alert a
        where (a.chat_id, a.topic, a.subject_id) = (l.chat_id, l.topic, told_id)
            -- Earlier news of an order may be handled after later news.
            and array_position(course, a.type) >= array_position(course, of_type)
    );
end;
$$;

comment on function notification.notify_of_order is 'Tells those who may see an order, once for each type.';
