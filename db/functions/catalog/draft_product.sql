create function catalog.draft_product(sizes catalog.undrafted_dish[])
returns void
language plpgsql
as $$
declare
    dish catalog.undrafted_dish := sizes[1];
    target_id bigint := (
        select min(v.product_id) from catalog.product_variant v where v.iiko_dish_id = dish.dish_id
    );
    default_size uuid := (
        select s.size_id from unnest(sizes) with ordinality s
        order by s.source_data -> 'is_default' desc, s.ordinality limit 1
    );
    is_new boolean := target_id is null;
begin
    if is_new then
        insert into catalog.product (name, slug)
        values (dish.name, platform.free_slug('catalog.product', dish.name, 'product'))
        returning id into target_id;
        insert into catalog.drafted_product (product_id) values (target_id);
        perform catalog.place_product(target_id, (catalog.draft_category(source)).grid_id)
        from jsonb_array_elements(dish.source_data -> 'categories') source
        where source -> 'is_hidden' = 'false'
            or not dish.source_data -> 'categories' @> '[{"is_hidden": false}]';
    end if;

    insert into catalog.product_variant
        (product_id, name, code, position, is_default, iiko_dish_id, iiko_size_id)
    select target_id, coalesce(s.source_data ->> 'size_name', s.name), s.source_data ->> 'size_code',
        s.ordinality + (
            select coalesce(max(v.position), 0) from catalog.product_variant v
            where v.product_id = target_id
        ),
        is_new and s.size_id is not distinct from default_size, s.dish_id, s.size_id
    from unnest(sizes) with ordinality s;

    insert into catalog.drafted_item (role, iiko_id, iiko_size_id)
    select 'DISH', s.dish_id, s.size_id from unnest(sizes) s;
end;
$$;

comment on function catalog.draft_product is
'Drafts a product of one dish''s sizes, or adds them to the product that has its other sizes.';
