create function launch.set_alarms()
returns void
language sql
as $$
    select platform.publish('launch_due', jsonb_build_object('at', s.due_at), 'urgent_events', s.due_at)
    from launch.list_steps() s where s.due_at < now() + interval '70 seconds';
$$;

comment on function launch.set_alarms is 'Queues the steps that are due before the scheduler''s next tick.';
