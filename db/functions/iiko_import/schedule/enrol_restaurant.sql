create function iiko_import.enrol_restaurant()
returns trigger
language plpgsql
as $$
begin
    insert into iiko_import.menu_state (restaurant_id) values (new.id);
    insert into iiko_import.sync_state (connection_id, job, restaurant_id, due_at)
    select new.iiko_connection_id, j.job, new.id, now()
    from unnest('{MENU,STOP_LIST,ZONES}'::text[]) j (job);
    return null;
end;
$$;

comment on function iiko_import.enrol_restaurant is
'Puts a new restaurant on the schedule, which passes it over until it is active.';

create trigger enrol_restaurant after insert on restaurant.restaurant
for each row execute function iiko_import.enrol_restaurant();
