create function iiko_import.track_weighed_stops()
returns trigger
language plpgsql
as $$
begin
    update iiko_import.stop_list s set balance = s.balance
    where (s.restaurant_id, s.item_id) = (new.restaurant_id, new.dish_id) and s.balance > 0 and s.balance < 1;
    return null;
end;
$$;

comment on function iiko_import.track_weighed_stops is
'Has track_stop judge a fraction again, since the stop list may come before the menu.';

create trigger track_weighed_stops_of_new after insert on iiko_import.imported_dish
for each row when (new.source_data ? 'weighing') execute function iiko_import.track_weighed_stops();

create trigger track_weighed_stops after update of source_data on iiko_import.imported_dish
for each row when ((new.source_data ? 'weighing') <> (old.source_data ? 'weighing'))
execute function iiko_import.track_weighed_stops();
