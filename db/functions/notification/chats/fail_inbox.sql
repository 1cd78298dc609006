create function notification.fail_inbox(of_provider text, reply jsonb)
returns interval
language sql
as $$
    select notification.track_health(
        of_provider, 'READ', replace(notification.read_reply(of_provider, reply), 'BLOCKED', 'REJECTED'),
        reply
    );
    select greatest(
        notification.asked_pause(reply),
        least(notification.retry_delay(coalesce(max(f.times), 1)), '1 minute')
    )
    from platform.provider_failure f where (f.provider, f.activity) = (of_provider, 'READ');
$$;

comment on function notification.fail_inbox is
'Records that a bot could not be read, and says how long to wait.';
