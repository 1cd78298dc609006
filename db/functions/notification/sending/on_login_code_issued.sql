create function notification.on_login_code_issued(event jsonb)
returns void
language sql
as $$
    with written as (
        insert into notification.message as m (provider, kind, code_id, recipient, expires_at)
        select 'SMS', 'LOGIN_CODE', c.code_id, '•••' || right(c.phone, 4), c.expires_at
        from customer.code_to_send c where c.code_id = (event ->> 'code_id')::bigint
        on conflict (code_id) do nothing
        returning m
    )
    select notification.queue_message(w.m, now()) from written w;
$$;

comment on function notification.on_login_code_issued is 'Queues the code''s SMS, once.';
