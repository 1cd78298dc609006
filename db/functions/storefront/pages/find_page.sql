create function storefront.find_page(typed_path text)
returns storefront.page
language plpgsql stable
as $$
declare
    path text := btrim(lower(typed_path), '/ ');
    -- The restaurant if there is one, the kind of page, and its slug.
    parts text[] := coalesce(
        regexp_match(path, '^([^/]+)/(cart|checkout|account)$'),
        regexp_match(path, '^(?:([^/]+)/)?(product|category|pages|documents)/([^/]+)$'),
        regexp_match(path, '^([^/]+)/(orders|set)/([^/]+)$'),
        array[path, 'menu']
    );
    place record;
    page storefront.page;
begin
    if path = '' then
        return ('HOME', '/', '/', null, null, null, null)::storefront.page;
    end if;
    select r.id, r.slug into place
    from restaurant.known_slug k join restaurant.public_restaurant r on r.id = k.restaurant_id
    where k.slug = parts[1];
    if not found and parts[1] is not null then
        -- A product may be called "cart".
        if path !~ '^(product|category)/[^/]+$' then
            return page;
        end if;
        parts := array[null, parts[1], parts[2]];
    end if;

    case parts[2]
        when 'product' then page := storefront.find_product_page(place.id, parts[3]);
        when 'category' then page := storefront.find_category_page(place.id, parts[3]);
        when 'pages', 'documents' then page := storefront.find_text_page(parts[2], parts[3]);
        when 'menu' then
            page.kind := 'MENU';
            page.menu := (storefront.current_snapshot(place.slug)).payload::jsonb;
        else page.kind := 'PRIVATE';
    end case;
    page.path := storefront.page_path(
        nullif(parts[2], 'menu'), coalesce(page.subject ->> 'slug', parts[3]), place.slug
    );
    page.canonical_path := case
        when page.kind = 'MENU' then page.path
        when page.kind <> 'PRIVATE' then storefront.page_path(parts[2], page.subject ->> 'slug')
    end;
    page.path_restaurant := place.slug;
    page.restaurant := (
        select to_jsonb(r) from restaurant.public_restaurant r
        where r.slug = coalesce(place.slug, page.restaurant ->> 'slug')
    );
    return page;
end;
$$;

comment on function storefront.find_page is 'What is at a path of the site, which may have former slugs.';
