create function notification.start_notice(of_message bigint)
returns table (url text, webhook_id uuid, body text, secrets text[])
language plpgsql
as $$
declare
    notice notification.change_notice := notification.lock_notice(of_message);
    receiver notification.receiver := (select r from notification.receiver r where r.id = notice.receiver_id);
begin
    if notice.id is null then
        null;
    elsif notice.topic <> 'test' and not (receiver.enabled and notice.topic = any(receiver.topics)) then
        delete from notification.untold_change c where (c.receiver_id, c.topic) = (receiver.id, notice.topic);
        perform notification.close_notice(notice, 'CANCELLED');
    elsif (platform.open_message('change_notices', of_message)).msg_id is null then
        perform notification.close_notice(notice, 'FAILED');
    else
        if notice.body is null then
            notice.body := notification.compose_notice(notice);
            update notification.change_notice n set body = notice.body where n.id = notice.id;
            -- A site that read the menu at once could get the copy that nginx keeps for a second.
            if notice.topic = 'menu.changed' then
                perform notification.queue_notice(notice.id, clock_timestamp() + interval '1 second');
                perform pgmq.delete('change_notices', of_message);
                return;
            end if;
        end if;
        return query select receiver.url, notice.webhook_id, notice.body, array_remove(array[
            platform.decrypt(receiver.secret),
            case when receiver.secret_replaced_at > now() - interval '1 day'
                then platform.decrypt(receiver.former_secret) end
        ], null);
        return;
    end if;
    perform pgmq.delete('change_notices', of_message);
end;
$$;

comment on function notification.start_notice is
'What a worker is to sign and send. Nothing, if the notice is closed or put off instead.';
