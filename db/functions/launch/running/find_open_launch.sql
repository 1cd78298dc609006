create function launch.find_open_launch(typed text)
returns bigint
language sql stable
as $$
    select platform.invalid('launch', 'NOT_FOUND.open_launch', jsonb_build_object('name', typed))
    from launch.launch l
    where l.status in ('DRAFT', 'SCHEDULED')
        and catalog.fold_text(typed) in (catalog.fold_text(l.name), l.id::text)
    having count(*) <> 1;

    select l.id from launch.launch l
    where l.status in ('DRAFT', 'SCHEDULED')
        and catalog.fold_text(typed) in (catalog.fold_text(l.name), l.id::text);
$$;

comment on function launch.find_open_launch is 'The launch of this name or id that still takes edits.';
