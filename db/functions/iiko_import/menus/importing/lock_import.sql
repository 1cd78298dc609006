create function iiko_import.lock_import(import_run_id bigint)
returns iiko_import.import_run
language plpgsql
as $$
declare
    run iiko_import.import_run;
    newest timestamptz;
    obstacle text;
begin
    select m.asked_at into newest from iiko_import.menu_state m
    where m.restaurant_id
        = (select r.restaurant_id from iiko_import.import_run r where r.id = import_run_id)
    for no key update;
    select * into run from iiko_import.import_run r
    where r.id = import_run_id and r.status = 'RUNNING' for no key update;
    if not found then
        return null;
    end if;

    select case
        when r.iiko_external_menu_id is distinct from run.external_menu_id then 'MENU_CHANGED.meanwhile'
        when r.status = 'CLOSED' then 'RESTAURANT_CLOSED.meanwhile'
        when run.asked_at < newest then 'SUPERSEDED.newer_reply'
    end into obstacle
    from restaurant.restaurant r where r.id = run.restaurant_id;
    if obstacle is null then
        return run;
    end if;
    perform iiko_import.fail_import(run.id, split_part(obstacle, '.', 1), platform.sentence(obstacle));
    return null;
end;
$$;

comment on function iiko_import.lock_import is
'Takes the restaurant''s import lock. Null, with the run ended, if it may no longer apply.';
