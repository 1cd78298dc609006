create function notification.hurry_notices(of_receiver bigint)
returns void
language sql
as $$
    with waiting as (
        update notification.change_notice n set due_at = least(n.due_at, now())
        where n.receiver_id = of_receiver and n.status = 'QUEUED' and n.attempts > 0
        returning n.queue_id
    )
    select platform.reschedule_message('change_notices', w.queue_id, now()) from waiting w;
$$;

comment on function notification.hurry_notices is
'Tries again now what waits for a receiver that may be mended.';
