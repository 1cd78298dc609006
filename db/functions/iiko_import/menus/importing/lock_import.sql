create function iiko_import.lock_import(import_run_id bigint)
returns iiko_import.import_run
language plpgsql
as $$
declare
    run iiko_import.import_run;
    newest timestamptz;
begin
    select m.asked_at into newest from iiko_import.menu_state m
    where m.restaurant_id
        = (select r.restaurant_id from iiko_import.import_run r where r.id = import_run_id)
    for no key update;
    select * into run from iiko_import.import_run r
    where r.id = import_run_id and r.status = 'RUNNING' for no key update;

    if not found then
        return null;
    elsif run.external_menu_id is distinct from (
        select r.iiko_external_menu_id from restaurant.restaurant r where r.id = run.restaurant_id
    ) then
        perform iiko_import.fail_import(
            run.id, 'MENU_CHANGED', platform.sentence('MENU_CHANGED.meanwhile')
        );
        return null;
    elsif exists (
        select from restaurant.restaurant r where r.id = run.restaurant_id and r.status = 'CLOSED'
    ) then
        perform iiko_import.fail_import(
            run.id, 'RESTAURANT_CLOSED', platform.sentence('RESTAURANT_CLOSED.meanwhile')
        );
        return null;
    elsif run.asked_at < newest then
        perform iiko_import.fail_import(run.id, 'SUPERSEDED', platform.sentence('SUPERSEDED.newer_reply'));
        return null;
    end if;
    return run;
end;
$$;

comment on function iiko_import.lock_import is
'Takes the restaurant''s import lock. Null, with the run ended, if it may no longer apply.';
