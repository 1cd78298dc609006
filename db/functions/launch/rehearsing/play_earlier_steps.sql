create function launch.play_earlier_steps(of_launch bigint)
returns void
language plpgsql
as $$
declare
    step record;
    caller jsonb
        := jsonb_build_object('actor', platform.context('actor'), 'user_id', platform.context('user_id'));
begin
    -- They will run whatever this person may do.
    perform set_config('vitrina.actor', 'system', true), set_config('vitrina.user_id', '', true);
    for step in
        select * from launch.list_steps(of_launch) s
        where s.place < (
            select min(own.place) from launch.list_steps(of_launch) own where own.launch_id = of_launch
        )
    loop
        perform launch.play_step(step.launch_id, step.is_end);
    end loop;
    perform set_config('vitrina.' || c.key, coalesce(c.value, ''), true) from jsonb_each_text(caller) c;
end;
$$;

comment on function launch.play_earlier_steps is
'Plays the other launches'' steps that come before this one''s next. The caller must roll this back.';
