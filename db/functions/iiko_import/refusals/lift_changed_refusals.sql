create function iiko_import.lift_changed_refusals(run iiko_import.import_run)
returns void
language sql
as $$
    delete from iiko_import.till_refusal f
    where f.restaurant_id = run.restaurant_id and (
        -- A till also refuses a dish over its groups and limits, so a change in those counts.
        exists (
            select from iiko_import.imported_dish d
            where d.id = f.imported_dish_id and d.state = 'OK' and (
                d.last_updated_by_run_id = run.id or exists (
                    select from iiko_import.imported_dish_modifier o
                    where o.imported_dish_id = d.id and o.last_updated_by_run_id = run.id
                )
            )
        ) or exists (
            select from iiko_import.imported_dish_modifier o
            join iiko_import.imported_modifier m on m.id = o.imported_modifier_id
            where o.id = f.occurrence_id and o.state = 'OK'
                and run.id in (o.last_updated_by_run_id, m.last_updated_by_run_id)
        )
    );
$$;

comment on function iiko_import.lift_changed_refusals is
'Puts back on sale what a till refused, if this import has changed it and finds it sound.';
