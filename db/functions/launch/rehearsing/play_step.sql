create function launch.play_step(of_launch bigint, is_end boolean, is_forced boolean default false)
returns text
language sql
as $$
    select launch.try_step(of_launch, is_forced) from launch.launch l
    where l.id = of_launch and is_end = (l.status = 'LIVE');
$$;

comment on function launch.play_step is
'Tries a step in a rehearsal, and gives its problem. A launch that failed to start has no end.';
