create function iiko_import.complete_import(run iiko_import.import_run, counts jsonb)
returns void
language plpgsql
as $$
declare
    issues bigint := (select count(*) from iiko_import.import_issue i where i.import_run_id = run.id);
begin
    update iiko_import.import_run r
    set statistics = r.statistics || counts || jsonb_build_object('issues', issues),
        status = case when issues = 0 then 'SUCCEEDED'::iiko_import.run_status
            else 'SUCCEEDED_WITH_WARNINGS' end,
        finished_at = clock_timestamp()
    where r.id = run.id;

    update iiko_import.menu_state m
    set asked_at = run.asked_at, last_run_id = run.id, imported_at = now() || m.imported_at[:19]
    where m.restaurant_id = run.restaurant_id;

    delete from iiko_import.held_reply h where h.restaurant_id = run.restaurant_id;
    perform platform.publish('menu_imported', jsonb_build_object(
        'restaurant_id', run.restaurant_id, 'is_changed', not counts ? 'unchanged'
    ));
end;
$$;

comment on function iiko_import.complete_import is 'Ends a successful import, and announces it.';
