create function notification.tell_of_receiver(of_receiver bigint, of_type text)
returns void
language sql
as $$
    insert into notification.notice as n (user_id, topic, type, severity, subject)
    select u.id, 'receiver ' || r.id, of_type, 'CRITICAL', r.name
    from notification.receiver r, iam.working_user u
    where r.id = of_receiver and 'settings.write' = any(iam.permissions_of(u.id))
    on conflict (user_id, topic) do update set (type, created_at, read_at) = (excluded.type, now(), null)
    where n.type <> excluded.type;
$$;

comment on function notification.tell_of_receiver is
'Tells those who can mend a receiver that it is failing or gone, once until it has worked again.';
