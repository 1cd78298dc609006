-- Nothing kept a DBA from deleting a modifier or a run that an occurrence named.
delete from iiko_import.imported_dish_modifier as o
where not exists (
    select from iiko_import.imported_modifier as m
    where m.id = o.imported_modifier_id
);

update iiko_import.imported_dish_modifier as o set last_seen_run_id = null
where o.last_seen_run_id is not null and not exists (
    select from iiko_import.import_run as r
    where r.id = o.last_seen_run_id
);

update iiko_import.imported_dish_modifier as o set last_updated_by_run_id = d.last_updated_by_run_id
from iiko_import.imported_dish as d
where d.id = o.imported_dish_id and not exists (
    select from iiko_import.import_run as r
    where r.id = o.last_updated_by_run_id
);

alter table iiko_import.imported_dish_modifier
add foreign key (imported_dish_id) references iiko_import.imported_dish (id) on delete cascade,
add foreign key (imported_modifier_id) references iiko_import.imported_modifier (id),
add foreign key (last_seen_run_id) references iiko_import.import_run (id),
add foreign key (last_updated_by_run_id) references iiko_import.import_run (id);

create index imported_dish_modifier_modifier_idx on iiko_import.imported_dish_modifier (imported_modifier_id);
create index imported_dish_modifier_seen_idx on iiko_import.imported_dish_modifier (last_seen_run_id)
where last_seen_run_id is not null;
create index imported_dish_modifier_updated_idx
on iiko_import.imported_dish_modifier (last_updated_by_run_id);

comment on table iiko_import.imported_dish_modifier is
'An occurrence: a modifier in a group of a dish, with its effective limits.';
