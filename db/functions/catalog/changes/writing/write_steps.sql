create function catalog.write_steps(steps catalog.change[])
returns void
language plpgsql
as $$
declare
    part record;
    -- Rows may still have to move out of these before they go.
    containers constant text[]
        := '{catalog.grid,catalog.attribute,catalog.variant_axis,catalog.variant_option}'::text[];
begin
    if cardinality(steps) = 0 then
        return;
    end if;
    perform catalog.begin_edit();
    -- For staff, catalog.note_blockers runs the checklist before the first change that could break a rule.
    update catalog.open_edit e set blockers = catalog.published_blockers()
    where e.blockers is null and platform.context('user_id') is null;
    perform media.bring_back(array(
        select r.new_id::bigint from catalog.list_references(steps) r where r.target = 'media.file'
    ));

    perform set_config('vitrina.is_applying_changes', 'true', true);
    for part in select * from catalog.changes_by_table(steps) p where p.name <> all(containers)
    order by p.rank desc loop
        perform catalog.delete_rows(part.name, part.own);
    end loop;
    perform catalog.make_room(steps);
    for part in select * from catalog.changes_by_table(steps) loop
        perform catalog.put_rows(part.name, part.own);
    end loop;
    for part in select * from catalog.changes_by_table(steps) p where p.name = any(containers)
    order by p.rank desc loop
        perform catalog.delete_rows(part.name, part.own);
    end loop;
    perform set_config('vitrina.is_applying_changes', '', true);

    for part in select * from catalog.changes_by_table(steps) p where p.settler is not null loop
        execute format('select %s($1)', part.settler) using part.own;
    end loop;
    perform catalog.refuse_new_blockers('WOULD_BLOCK.by_changes');
end;
$$;

comment on function catalog.write_steps is
'Writes a plan''s steps through the tables'' own triggers, and holds the result to the checklist.';
