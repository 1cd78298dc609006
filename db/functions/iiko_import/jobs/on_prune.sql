create function iiko_import.on_prune()
returns void
language plpgsql
as $$
declare
    oldest timestamptz := now() - platform.setting_value('journal_retention')::interval;
begin
    with referred as (
        select unnest(array[d.created_by_run_id, d.last_seen_run_id, d.last_updated_by_run_id]) as id
        from iiko_import.imported_dish d
        union select unnest(array[m.last_seen_run_id, m.last_updated_by_run_id])
        from iiko_import.imported_modifier m
        union select unnest(array[o.last_seen_run_id, o.last_updated_by_run_id])
        from (
            select distinct last_seen_run_id, last_updated_by_run_id
            from iiko_import.imported_dish_modifier
        ) o
        union select m.last_run_id from iiko_import.menu_state m
        union select h.import_run_id from iiko_import.held_reply h
    )
    delete from iiko_import.import_run r
    where r.finished_at < oldest and not exists (select from referred where referred.id = r.id);

    delete from iiko_import.sync_run r
    where r.finished_at < oldest
        and not exists (select from iiko_import.import_run i where i.sync_run_id = r.id);
    delete from iiko_import.stop_period p
    where p.ended_at < now() - platform.setting_value('stop_history_retention')::interval;
    delete from iiko_import.till_refusal f where f.ends_at <= now();
    delete from iiko_import.staged_row s where not exists (
        select from iiko_import.sync_run r where r.id = s.sync_run_id and r.status = 'RUNNING'
    );
end;
$$;

comment on function iiko_import.on_prune is
'Forgets old runs that nothing refers to, old stops, and refusals that have ended.';
