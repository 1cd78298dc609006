create function launch.force_changes(changes catalog.change[])
returns catalog.change[]
language plpgsql
as $$
declare
    steps catalog.change[] := (catalog.plan_changes(changes, '{"*": "overwrite"}')).steps;
begin
    -- An edit that is excused from the start does not work out the checklist at all.
    delete from catalog.open_edit;
    insert into catalog.open_edit (blockers, is_excused) values ('[]', true);
    perform catalog.write_steps(steps);
    delete from catalog.open_edit;
    return steps;
end;
$$;

comment on function launch.force_changes is
'Writes changes past conflicts and the checklist, so that a broken launch can be seen and mended. '
'The caller must roll this back.';
