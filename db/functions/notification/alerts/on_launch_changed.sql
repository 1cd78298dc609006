create function notification.on_launch_changed(event jsonb)
returns void
language plpgsql
as $$
declare
    told_id bigint := (event ->> 'launch_id')::bigint;
    news launch.news := (select n from launch.news n where n.id = told_id);
begin
    if news.id is null then
        delete from notification.notice n where n.topic = 'launch ' || told_id;
    elsif not news.is_bad then
        -- A warning that no longer holds asks for nobody's attention.
        update notification.notice n
        set (type, severity, read_at) = (news.type, 'INFO', coalesce(n.read_at, now()))
        where n.topic = 'launch ' || told_id;
    else
        insert into notification.notice as n (user_id, topic, type, severity, subject)
        select u.id, 'launch ' || told_id, news.type, 'CRITICAL', news.name
        from iam.working_user u where 'catalog.write' = any(iam.permissions_of(u.id))
        on conflict (user_id, topic) do update
        set (type, severity, subject, created_at, read_at)
            = (excluded.type, excluded.severity, excluded.subject, now(), null);

        perform notification.lock_alerts();
        perform notification.raise_alert(c.chat_id, 'LAUNCHES', told_id, news.type, now())
        from (select distinct l.chat_id from notification.subscribed_chat l where l.topic = 'LAUNCHES') c;
    end if;
end;
$$;

comment on function notification.on_launch_changed is
'Tells editors, and alerts their chats, of a launch that is broken or has failed.';
