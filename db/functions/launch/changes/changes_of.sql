create function launch.changes_of(of_launch bigint)
returns catalog.change[]
language sql stable
as $$
    select array(
        select (c.entity_type, c.entity_id, c.before, c.after)::catalog.change
        from launch.change c
        where c.launch_id = of_launch and (c.entity_type, c.entity_id) not in (
            select u.entity_type, u.entity_id from launch.launch l, catalog.undone_rows(l.start_request_id) u
            where l.id = of_launch
        )
    );
$$;

comment on function launch.changes_of is
'What a launch has still to do. Its end leaves alone what an undo of its start has put back already.';
