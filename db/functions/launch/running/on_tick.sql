create function launch.on_tick()
returns void
language sql
as $$
    select launch.set_alarms();
    with repeated as (
        update launch.warning w set is_repeated = true
        where not w.is_repeated and w.launch_id in (
            select s.launch_id from launch.list_steps() s where s.due_at < now() + interval '3 hours'
        )
        returning w.launch_id
    )
    select launch.announce(r.launch_id) from repeated r;
$$;

comment on function launch.on_tick is
'Queues what is about to be due, and warns once more, three hours ahead, of a launch that is still broken.';
