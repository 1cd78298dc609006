create function platform.beat(process_name text)
returns void
language sql
as $$
    insert into platform.heartbeat (process, beat_at) values (process_name, now())
    on conflict (process) do update set beat_at = excluded.beat_at;
$$;

comment on function platform.beat is 'Records that a worker, or the scheduler, is alive.';
