create function notification.close_notice(notice notification.change_notice, outcome text)
returns void
language sql
as $$
    update notification.change_notice n set status = outcome, due_at = null where n.id = notice.id;
    select notification.open_notice(notice.receiver_id, notice.topic, now())
    where exists (
        select from notification.untold_change c
        where (c.receiver_id, c.topic) = (notice.receiver_id, notice.topic)
    );
$$;

comment on function notification.close_notice is
'Records how a notice ended, and starts the next if more has changed meanwhile.';
