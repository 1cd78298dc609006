create function notification.answer_stranger(of_provider text, to_address text, of_kind text)
returns void
language sql
as $$
    with written as (
        insert into notification.message as m (provider, kind, address, expires_at)
        select of_provider, of_kind, to_address, now() + interval '2 minutes'
        from notification.message earlier
        where earlier.kind in ('HELP', 'BAD_CODE') and earlier.created_at > now() - interval '1 minute'
            and earlier.provider = of_provider
        having count(*) < 30
            and count(*) filter (where (earlier.address, earlier.kind) = (to_address, of_kind)) = 0
        returning m
    )
    select notification.queue_message(w.m, now()) from written w;
$$;

comment on function notification.answer_stranger is
'Answers a stranger, but seldom, since anyone can write to a bot and alerts must not wait.';
