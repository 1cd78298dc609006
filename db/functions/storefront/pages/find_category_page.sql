create function storefront.find_category_page(of_restaurant bigint, typed_slug text)
returns storefront.page
language plpgsql stable
as $$
declare
    wanted_id bigint := coalesce(
        (select c.id from catalog.category c where c.slug = typed_slug),
        (select f.id from catalog.former_page_slug f where (f.kind, f.slug) = ('category', typed_slug))
    );
    page storefront.page;
begin
    of_restaurant := coalesce(
        of_restaurant, storefront.find_category_showcase(storefront.current_content(), wanted_id)
    );
    page.menu := (
        select (storefront.current_snapshot(r.slug)).payload::jsonb from restaurant.public_restaurant r
        where r.id = of_restaurant and wanted_id is not null
    );
    page.restaurant := page.menu -> 'restaurant';
    page.subject := (
        select c from jsonb_array_elements(page.menu -> 'categories') c where (c -> 'id')::bigint = wanted_id
    );
    if page.subject is null and page.menu is not null then
        -- A 404 would cost the page its place in search engines.
        select c.document || '{"is_withheld": true}' into page.subject
        from storefront.current_content() content, unnest(content.categories) c
        where c.id = wanted_id and storefront.find_category_showcase(content, c.id, of_restaurant) is not null;
    end if;
    page.kind := case when page.subject is not null then 'CATEGORY' end;
    return page;
end;
$$;

comment on function storefront.find_category_page is 'A category in a restaurant, or in the chain.';
