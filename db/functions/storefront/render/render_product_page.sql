create function storefront.render_product_page(
    of_restaurant bigint, typed_slug text, overlooked text[] default null, moment timestamptz default null
)
returns text
language plpgsql stable
as $$
declare
    wanted_slug text := lower(btrim(typed_slug));
    wanted_id bigint := (select t.product_id from catalog.taken_slug t where t.slug = wanted_slug);
    page text;
begin
    if overlooked is null and moment is null and storefront.are_parts_stored(of_restaurant) then
        select p.document || c.document into page
        from storefront.menu_part p join storefront.menu_part c
            on (c.restaurant_id, c.kind, c.id) = (of_restaurant, 'CHOICES', p.choices_id)
        where (p.restaurant_id, p.kind, p.id) = (of_restaurant, 'PRODUCT', wanted_id);
    elsif wanted_id is not null then
        select string_agg(p.document, '' order by p.kind = 'CHOICES') into page
        from unnest((storefront.render_now(
            storefront.render_content(wanted_id), of_restaurant, coalesce(overlooked, '{}'),
            coalesce(moment, now())
        )).parts) p;
    end if;
    if page is null then
        perform platform.refuse(404, 'UNKNOWN_PRODUCT.slug', 'slug');
    end if;
    return page;
end;
$$;

comment on function storefront.render_product_page is
'One product by its slug or a former one, even a secret one. A preview names the reasons to overlook.';
