create function storefront.render_product_page(
    of_restaurant bigint, typed_slug text, overlooked text[] default null
)
returns text
language plpgsql stable
as $$
declare
    wanted_id bigint := (
        select p.id from catalog.product p where p.slug = lower(btrim(typed_slug))
        union all
        select f.product_id from catalog.former_slug f where f.slug = lower(btrim(typed_slug))
    );
    is_stored boolean := overlooked is null and storefront.are_parts_stored(of_restaurant);
    fresh storefront.menu_part[];
    page text;
begin
    if not is_stored and wanted_id is not null then
        fresh := (storefront.render_now(
            storefront.render_content(wanted_id), of_restaurant, coalesce(overlooked, '{}')
        )).parts;
    end if;

    with part as not materialized (
        select * from storefront.menu_part p where is_stored and p.restaurant_id = of_restaurant
        union all
        select * from unnest(fresh)
    )
    select concat(
        '{"restaurant": ', (select r.document from part r where r.kind = 'RESTAURANT'),
        ', "product": ', p.document, ', "option_sets": [', sets.documents, '], "options": [', (
            select string_agg(o.document, ', ' order by o.id) from part o
            where o.kind = 'OPTION' and o.id in (
                select unnest(s.refers_to) from part s where s.kind = 'OPTION_SET' and s.id = any(p.refers_to)
            )
        ), ']}'
    ) into page
    from part p, lateral (
        select string_agg(s.document, ', ' order by s.id) as documents
        from part s where s.kind = 'OPTION_SET' and s.id = any(p.refers_to)
    ) sets
    where (p.kind, p.id) = ('PRODUCT', wanted_id);
    if not found then
        perform platform.refuse(404, 'UNKNOWN_PRODUCT.slug', 'slug');
    end if;
    return page;
end;
$$;

comment on function storefront.render_product_page is
'One product by its slug or a former one, even a secret one. A preview names the reasons to overlook.';
