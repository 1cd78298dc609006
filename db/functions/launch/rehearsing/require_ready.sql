create function launch.require_ready(of_launch bigint)
returns void
language plpgsql
as $$
begin
    perform launch.play_earlier_steps(of_launch);
    perform launch.take_step(of_launch);
    raise sqlstate 'VL000';
exception when sqlstate 'VL000' then
    return;
end;
$$;

comment on function launch.require_ready is 'Raises the refusal that a launch''s next step would meet.';
