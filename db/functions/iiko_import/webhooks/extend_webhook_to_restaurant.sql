create function iiko_import.extend_webhook_to_restaurant(opened restaurant.restaurant)
returns void
language sql
as $$
    with asked as (
        insert into iiko_import.webhook (restaurant_id, address, is_replacing)
        select opened.id, w.address, false
        from iiko_import.webhook w join restaurant.restaurant r on r.id = w.restaurant_id
        where r.iiko_connection_id = opened.iiko_connection_id and w.status <> 'FAILED'
        order by w.asked_at desc limit 1
        on conflict do nothing
        returning 1
    )
    select pgmq.send('webhook_requests', jsonb_build_object('connection_id', opened.iiko_connection_id))
    from asked;
$$;

comment on function iiko_import.extend_webhook_to_restaurant is
'Gives a newly opened restaurant the webhook that its connection has, unless another integration has it.';
