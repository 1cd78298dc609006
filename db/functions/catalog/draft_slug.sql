create function catalog.draft_slug(name text, dish catalog.new_dish)
returns text
language sql
as $$
    select platform.free_slug('catalog.taken_slug', case
        when name ~ '[[:alpha:]]' and platform.slugify(name) ~ '[a-z]' is not true
            and dish.snapshot ->> 'sku' is not null
        then coalesce(platform.slugify(dish.snapshot ->> 'category'), 'dish')
            || ' ' || (dish.snapshot ->> 'sku')
        -- A gift leaves the plain slug to the dish that is sold.
        when dish.snapshot -> 'price' = '0' and exists (
            select from iiko_import.dish d
            where d.restaurant_id = dish.restaurant_id and d.dish_id <> dish.dish_id and d.price > 0
                and catalog.fold(d.name) = catalog.fold(dish.snapshot ->> 'name')
        ) then concat_ws(' ', name, dish.snapshot ->> 'category')
        else name
    end, 'product');
$$;

comment on function catalog.draft_slug is
'A draft''s slug: by its name, or by its category and SKU if the name''s script is unknown.';
