create function notification.close_message(
    message notification.message, outcome text, reason text default null
)
returns void
language plpgsql
as $$
begin
    -- What may have arrived is never recorded as unsent.
    if outcome <> 'SENT' and (
        message.status = 'SENDING' or message.must_ask or (message.doubts > 0 and message.provider <> 'SMS')
    ) then
        outcome := 'UNKNOWN';
    end if;
    update notification.message m
    set status = outcome, finished_at = now(), error_code = coalesce(m.error_code, reason)
    where m.id = message.id;
    update notification.alert a set told_type = t.value
    from jsonb_each_text(message.told) t where a.id = t.key::bigint and outcome in ('SENT', 'UNKNOWN');
    perform platform.add_to_counter(
        'vitrina_messages_total', jsonb_build_object('provider', message.provider, 'status', outcome), 1
    );
end;
$$;

comment on function notification.close_message is 'Records how a message ended.';
