create function catalog.filter_products(category_slug text, wanted_status text)
returns bigint[]
language sql stable
as $$
    select platform.invalid('category', 'NOT_FOUND.category_slug', jsonb_build_object('slug', category_slug))
    where category_slug is not null
        and not exists (select from catalog.category c where c.slug = platform.slugify(category_slug));
    select platform.check_fields('catalog.bulk_fields', jsonb_build_object('status', upper(wanted_status)));

    select array(
        select p.id from catalog.product p
        where (wanted_status is null or p.status::text = upper(btrim(wanted_status)))
            and (category_slug is null or p.id in (
                select x.product_id from catalog.category c
                join catalog.grid_item i on i.grid_id = c.grid_id
                join catalog.grid_product_item x on x.grid_item_id = i.id
                where c.slug = platform.slugify(category_slug)
            ))
    )
    where coalesce(category_slug, wanted_status) is not null;
$$;

comment on function catalog.filter_products is 'The products of a category and status. Null with neither.';
