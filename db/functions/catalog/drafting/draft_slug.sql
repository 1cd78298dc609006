create function catalog.draft_slug(name text, dish catalog.new_dish)
returns text
language plpgsql
as $$
declare
    category text := dish.snapshot ->> 'category';
    sku text := dish.snapshot ->> 'sku';
    words text := name;
begin
    if name ~ '[[:alpha:]]' and platform.slugify(name) ~ '[a-z]' is not true and sku is not null then
        words := coalesce(platform.slugify(category), 'dish') || ' ' || sku;
    elsif dish.snapshot -> 'price' = '0' then
        -- A gift leaves the plain slug to the dish that is sold.
        perform from iiko_import.dish d
        where d.restaurant_id = dish.restaurant_id and d.dish_id <> dish.dish_id and d.price > 0
            and catalog.fold_text(d.name) = catalog.fold_text(dish.snapshot ->> 'name');
        words := concat_ws(' ', name, case when found then category end);
    end if;
    return platform.free_slug('catalog.taken_slug', words, 'product');
end;
$$;

comment on function catalog.draft_slug is
'A draft''s slug: by its name, or by its category and SKU if the name''s script is unknown.';

grant execute on function catalog.draft_slug to vitrina_admin;
