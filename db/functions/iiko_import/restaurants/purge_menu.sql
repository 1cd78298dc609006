create function iiko_import.purge_menu()
returns trigger
language plpgsql
as $$
begin
    update iiko_import.menu_state m
    set asked_at = clock_timestamp(), applied_hash = null, applied_at = null, last_run_id = null,
        applied_run_id = null, imported_at = '{}', dish_order = '{}'
    where m.restaurant_id = new.id;
    delete from iiko_import.held_reply h where h.restaurant_id = new.id;
    delete from iiko_import.imported_dish d where d.restaurant_id = new.id;
    delete from iiko_import.imported_modifier m where m.restaurant_id = new.id;
    return null;
end;
$$;

comment on function iiko_import.purge_menu is
'The only deletion of imported rows: those of a menu that the restaurant no longer uses.';

create trigger purge_menu after update on restaurant.restaurant
for each row when (old.iiko_external_menu_id is distinct from new.iiko_external_menu_id)
execute function iiko_import.purge_menu();
