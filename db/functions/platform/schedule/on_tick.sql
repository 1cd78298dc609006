create function platform.on_tick()
returns void
language sql
as $$
    select platform.beat('scheduler');
$$;

comment on function platform.on_tick is 'Shows that the scheduler runs.';
