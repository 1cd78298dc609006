create function iiko_import.size_name(of_restaurant bigint, item_id uuid, of_size uuid)
returns text
language sql stable strict
as $$
    select d.source_data ->> 'size_name' from iiko_import.imported_dish d
    where (d.restaurant_id, d.dish_id, d.size_id) = (of_restaurant, item_id, of_size);
$$;

comment on function iiko_import.size_name is 'The name of a dish''s size, if the menu has it.';

grant execute on function iiko_import.size_name to vitrina_staff;
