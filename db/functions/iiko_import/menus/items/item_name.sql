create function iiko_import.item_name(of_restaurant bigint, item_id uuid)
returns text
language sql stable
as $$
    select d.source_name from iiko_import.imported_dish d
    where (d.restaurant_id, d.dish_id) = (of_restaurant, item_id)
    union all
    select m.source_name from iiko_import.imported_modifier m
    where (m.restaurant_id, m.modifier_id) = (of_restaurant, item_id)
    limit 1;
$$;

comment on function iiko_import.item_name is 'The name of a dish or modifier, if the menu has it.';

grant execute on function iiko_import.item_name to vitrina_staff;
