create view iiko_import.held_dish with (security_invoker) as
select
    h.restaurant_id,
    h.import_run_id,
    d.dish_id,
    d.size_id,
    d.source_name as name,
    d.price,
    d.source_data ->> 'size_name' as size_name
from iiko_import.held_reply as h
inner join iiko_import.import_issue as i on h.import_run_id = i.import_run_id
inner join iiko_import.imported_dish as d
    on
        (h.restaurant_id, i.dish_id, platform.uuid_key(i.size_id))
        = (d.restaurant_id, d.dish_id, platform.uuid_key(d.size_id));

comment on view iiko_import.held_dish is 'What each held reply would take away.';

grant select on iiko_import.held_dish to vitrina_staff;
