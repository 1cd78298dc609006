create function iiko_import.refuse_unheld_import(run_id bigint)
returns void
language plpgsql
as $$
declare
    run iiko_import.import_run := (select i from iiko_import.import_run i where i.id = run_id);
    target restaurant.restaurant := (select r from restaurant.restaurant r where r.id = run.restaurant_id);
begin
    if target.status = 'CLOSED' then
        perform platform.refuse(
            409, 'RESTAURANT_CLOSED.for_good', null, jsonb_build_object('restaurant', target.name)
        );
    elsif run.accepted_run_id is not null then
        perform platform.refuse(409, 'NOT_HELD.accepted');
    elsif run.external_menu_id <> target.iiko_external_menu_id then
        perform platform.refuse(409, 'NOT_HELD.menu_changed');
    end if;
    perform platform.refuse(409, 'NOT_HELD.replaced');
end;
$$;

comment on function iiko_import.refuse_unheld_import is 'Says why a run''s reply can no longer be accepted.';
