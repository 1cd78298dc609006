create function notification.raise_alert(
    to_chat bigint, of_topic text, of_subject bigint, of_type text, true_since timestamptz
)
returns void
language plpgsql
as $$
declare
    of_kind text := (select t.kind from notification.topic t where t.code = of_topic);
    delay interval := platform.setting_value('alert_gathering')::interval;
    open_id bigint;
begin
    -- Keeps the chat from being unlinked, and its message from leaving, until this is committed.
    perform from notification.chat c where c.id = to_chat for share;
    if not found then
        return;
    end if;
    select m.id into open_id from notification.message m
    where (m.chat_id, m.kind, m.status) = (to_chat, of_kind, 'QUEUED') and m.finished_at is null
        and m.doubts = 0 and m.expires_at > now() + interval '12 hours'
    limit 1;
    insert into notification.alert (chat_id, topic, subject_id, type, since, message_id)
    values (to_chat, of_topic, of_subject, of_type, true_since, coalesce(open_id, notification.write_to_chat(
        -- A guest is waiting behind a failed order.
        to_chat, of_kind, case of_kind when 'FAILED_ORDERS' then least(delay, '5 seconds') else delay end
    )))
    on conflict (chat_id, topic, subject_id) do update
    set (type, since, message_id) = (excluded.type, excluded.since, excluded.message_id);
end;
$$;

comment on function notification.raise_alert is
'Adds an alert to the chat''s waiting message, or starts one.';
