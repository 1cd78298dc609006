create function launch.request_rehearsal(delay interval default '1 second')
returns void
language sql
as $$
    -- As an alarm, it is not among the events that a sync waits for.
    select platform.publish(
        'rehearsal_due', jsonb_build_object('delay', delay), not_before => clock_timestamp() + delay
    )
    where exists (select from launch.list_steps()) or exists (select from launch.warning)
        or exists (select from launch.link k where k.expires_at > now());
$$;

comment on function launch.request_rehearsal is
'Has launches checked and their previews made again, once for all that changes within the delay.';
