create function iiko_import.next_webhook(message_id bigint, key_id bigint)
returns table (
    restaurant_id bigint, organization_id text, address text, is_replacing boolean, asked_at timestamptz
)
language plpgsql
as $$
declare
    resumes_at timestamptz
        := (select l.not_before from iiko_import.lane l where (l.connection_id, l.job) = (key_id, 'WEBHOOK'));
begin
    if (platform.open_message('webhook_requests', message_id)).msg_id is null then
        perform iiko_import.fail_webhooks(key_id, 'WORKER_LOST', platform.sentence('WORKER_LOST.worker'));
        return;
    elsif resumes_at > clock_timestamp() then
        -- A person waits for the result, so only a short pause is waited out.
        if resumes_at > now() + interval '2 minutes' then
            perform iiko_import.fail_webhooks(key_id, 'RATE_LIMITED', platform.sentence(
                'RATE_LIMITED.until', jsonb_build_object('time', date_trunc('second', resumes_at)::text)
            ));
        else
            perform pgmq.send('webhook_requests', jsonb_build_object('connection_id', key_id), resumes_at);
        end if;
        perform pgmq.delete('webhook_requests', message_id);
        return;
    end if;
    return query
    select r.id, r.iiko_organization_id::text, w.address, w.is_replacing, w.asked_at
    from iiko_import.webhook w join restaurant.restaurant r on r.id = w.restaurant_id
    where r.iiko_connection_id = key_id and w.status = 'PENDING'
    order by r.id limit 1;
    if not found then
        perform pgmq.delete('webhook_requests', message_id);
    end if;
end;
$$;

comment on function iiko_import.next_webhook is
'The next registration that a connection waits for. With none left, acknowledges the message.';
