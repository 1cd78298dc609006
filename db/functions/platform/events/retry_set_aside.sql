create function platform.retry_set_aside(set_aside_id bigint default null)
returns bigint
language sql security definer
set search_path = ''
as $$
    with retried as (
        delete from platform.set_aside_message m
        where m.id = set_aside_id or set_aside_id is null
        returning m.queue, m.message
    )
    select count(*) from retried r, pgmq.send(r.queue, r.message);
$$;

comment on function platform.retry_set_aside is 'Queues one message again, or all, and counts them.';

grant execute on function platform.retry_set_aside to vitrina_admin;
