create function iiko_import.delete_occurrences()
returns trigger
language plpgsql
as $$
begin
    delete from iiko_import.imported_dish_modifier o
    where o.imported_dish_id = any(array(select d.id from removed d));
    return null;
end;
$$;

comment on function iiko_import.delete_occurrences is 'A dish''s occurrences go with it.';

create trigger delete_occurrences after delete on iiko_import.imported_dish
referencing old table as removed
for each statement execute function iiko_import.delete_occurrences();
