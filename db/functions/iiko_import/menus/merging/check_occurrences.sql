create function iiko_import.check_occurrences()
returns trigger
language plpgsql
-- The merge turns this off, and here a few hundred lookups by id are just what is wanted.
set enable_nestloop = on
as $$
begin
    if exists (
        select from (select distinct a.imported_dish_id as id from added a) used
        where not exists (select from iiko_import.imported_dish d where d.id = used.id for key share)
    ) or exists (
        select from (select distinct a.imported_modifier_id as id from added a) used
        where not exists (select from iiko_import.imported_modifier m where m.id = used.id for key share)
    ) then
        raise foreign_key_violation using message = 'An occurrence needs its dish and its modifier.';
    end if;
    return null;
end;
$$;

comment on function iiko_import.check_occurrences is
'Does a foreign key''s check once for each dish, not each row.';

create trigger check_occurrences after insert on iiko_import.imported_dish_modifier
referencing new table as added
for each statement execute function iiko_import.check_occurrences();
