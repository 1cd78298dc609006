create function launch.changes_of(of_launch bigint)
returns catalog.change[]
language sql stable
return array(
    select (c.entity_type, c.entity_id, c.before, c.after)::catalog.change
    from launch.change as c
    where c.launch_id = of_launch
);

comment on function launch.changes_of is 'What a launch has still to do.';
