create function storefront.shown_items(page storefront.page)
returns table (place bigint, category_id jsonb, item jsonb, product jsonb)
language sql immutable
as $$
    with product as materialized (
        select jsonb_object_agg(p ->> 'id', p) as by_id from jsonb_array_elements(page.menu -> 'products') p
    )
    select row_number() over (order by c.place, i.place), c.category -> 'id', i.item,
        (select p.by_id from product p) -> (i.item ->> 'product_id')
    from storefront.shown_categories(page) c,
        jsonb_array_elements(c.category -> 'grid') with ordinality i (item, place);
$$;

comment on function storefront.shown_items is
'The cells of a page''s grids, each with its product if it has one.';
