create function iiko_import.clear_closed_restaurant()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    -- A stop list or a menu that is being applied ends first, and a later one finds it closed.
    perform iiko_import.lock_schedule(new.iiko_connection_id);
    perform from iiko_import.menu_state m where m.restaurant_id = new.id for no key update;
    delete from iiko_import.held_reply h where h.restaurant_id = new.id;
    delete from iiko_import.stop_list s where s.restaurant_id = new.id;
    return null;
end;
$$;

comment on function iiko_import.clear_closed_restaurant is
'Ends a closed restaurant''s stops, and drops its held reply.';

create trigger clear_closed_restaurant after update of status on restaurant.restaurant
for each row when (new.status = 'CLOSED' and old.status <> 'CLOSED')
execute function iiko_import.clear_closed_restaurant();
