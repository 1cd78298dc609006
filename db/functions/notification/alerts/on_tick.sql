create function notification.on_tick()
returns void
language sql
as $$
    select platform.publish('freshness_due') where exists (select from notification.chat);
    select platform.publish('closures_due') where exists (select from ordering.restaurant_setting);
    -- A dead worker closes every restaurant, and cannot tell of that itself.
    select notification.on_closures_due() from platform.worker_outage;
    select notification.tell_of_backups();
    -- Left behind when its provider is no longer set up, or its entry was set aside.
    with overdue as (
        select m from notification.message m
        where m.finished_at is null and m.expires_at < now() - interval '1 minute'
        for no key update skip locked
    )
    select notification.close_message(o.m, 'EXPIRED') from overdue o;
    select pgmq.delete('messages', array(
        select q.msg_id from pgmq.q_messages q
        join notification.message m on m.id = (q.message ->> 'message_id')::bigint
        where m.finished_at is not null for update of q skip locked
    ));
$$;

comment on function notification.on_tick is
'Has freshness, closures and backups looked at, and ends what can no longer be sent.';
