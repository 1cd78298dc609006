create function storefront.render_breadcrumbs(page storefront.page, site jsonb)
returns jsonb
language sql stable
as $$
    select jsonb_agg(jsonb_build_object(
        'name', crumb.name, 'path', crumb.path, 'url', storefront.absolute_address(crumb.path, site ->> 'url')
    ) order by crumb.place)
    from (
        select 1, site ->> 'name', '/'
        union all
        select 2, page.restaurant ->> 'name', '/' || page.path_restaurant
        where page.path_restaurant is not null
        union all
        select case when c.id = own.id then 4 else 3 end, c.name,
            storefront.page_path('category', c.slug, page.path_restaurant)
        from catalog.category own join catalog.category c on c.id in (own.id, own.parent_id)
        where own.id = coalesce(page.subject ->> 'primary_category_id', page.subject ->> 'parent_id')::bigint
        union all
        select 5, page.subject ->> 'name', page.path where page.subject ? 'name'
    ) crumb (place, name, path);
$$;

comment on function storefront.render_breadcrumbs is
'The way from the first page to this one, both included.';
