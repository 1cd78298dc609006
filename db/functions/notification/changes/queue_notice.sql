create function notification.queue_notice(notice_id bigint, send_at timestamptz)
returns void
language sql
as $$
    update notification.change_notice n
    set due_at = send_at,
        queue_id = (select pgmq.send('change_notices', jsonb_build_object('notice_id', notice_id), send_at))
    where n.id = notice_id;
$$;

comment on function notification.queue_notice is 'Queues a notice''s next attempt.';
