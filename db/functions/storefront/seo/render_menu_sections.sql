create function storefront.render_menu_sections(page storefront.page, site_url text)
returns jsonb
language sql stable
as $$
    select jsonb_agg(jsonb_build_object(
        '@type', 'MenuSection', 'name', c.category -> 'name', 'hasMenuItem', listed.items
    ) order by c.place)
    from storefront.shown_categories(page) c
    join (
        select i.category_id, jsonb_agg(
            storefront.render_menu_item(i.product, page.restaurant ->> 'currency', site_url) order by i.place
        ) as items
        from storefront.shown_items(page) i where i.product is not null group by i.category_id
    ) listed on listed.category_id = c.category -> 'id';
$$;

comment on function storefront.render_menu_sections is 'A page''s categories as schema.org''s MenuSection.';
