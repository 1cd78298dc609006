create function launch.find_problems()
returns jsonb
language plpgsql
as $$
declare
    step record;
    problems jsonb := '{}'::jsonb;
begin
    -- Only a launch's next step is judged, because only that can be mended yet.
    for step in select * from launch.list_steps() loop
        problems := jsonb_build_object(step.launch_id, launch.play_step(step.launch_id, step.is_end))
            || problems;
    end loop;
    raise sqlstate 'VL000';
exception when sqlstate 'VL000' then
    return jsonb_strip_nulls(problems);
end;
$$;

comment on function launch.find_problems is
'Plays every step to come and rolls it back. Gives the problem of each launch that has one.';
