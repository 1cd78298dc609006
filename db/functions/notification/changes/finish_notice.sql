create function notification.finish_notice(of_message bigint, reply jsonb)
returns void
language plpgsql
as $$
declare
    notice notification.change_notice := notification.lock_notice(of_message);
    failure jsonb := notification.explain_notice_reply(reply);
begin
    perform pgmq.delete('change_notices', of_message);
    if notice.id is null then
        return;
    end if;
    update notification.change_notice n
    set attempts = n.attempts + 1, attempted_at = clock_timestamp(),
        http_status = (reply ->> 'status')::integer, error = failure
    where n.id = notice.id returning n.* into notice;

    if failure is null then
        delete from notification.notice n where n.topic = 'receiver ' || notice.receiver_id;
    elsif notice.http_status = 410 then
        perform notification.tell_of_receiver(notice.receiver_id, 'RECEIVER_GONE');
    elsif notice.topic <> 'test' and notice.created_at < now() - interval '10 minutes' then
        perform notification.tell_of_receiver(notice.receiver_id, 'RECEIVER_FAILING');
    end if;

    if failure is null then
        perform notification.close_notice(notice, 'DELIVERED');
        perform notification.hurry_notices(notice.receiver_id) where notice.topic = 'test';
    elsif notice.http_status = 410 then
        update notification.receiver r set enabled = false where r.id = notice.receiver_id;
        perform notification.close_notice(notice, 'FAILED');
    elsif notice.topic = 'test' or notice.created_at < now() - interval '1 day' then
        perform notification.close_notice(notice, 'FAILED');
    else
        perform notification.queue_notice(notice.id, clock_timestamp() + greatest(
            notification.asked_pause(reply), notification.retry_delay(notice.attempts)
        ));
    end if;
end;
$$;

comment on function notification.finish_notice is 'Judges a reply, and closes the notice or queues it again.';
