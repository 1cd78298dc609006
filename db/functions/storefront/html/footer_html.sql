create function storefront.footer_html(page storefront.page, site jsonb)
returns text
language sql stable
as $$
    select concat(
        '<footer class="container muted"><div class="site-links">',
        (
            select string_agg(storefront.html(
                '<a href="%s">%s</a>', storefront.page_path(l.folder, l.slug, page.path_restaurant), l.name
            ), '')
            from (
                select 'pages', p ->> 'slug', p ->> 'name' from jsonb_array_elements(site -> 'pages') p
                union all
                select 'documents', d.slug, d.name from storefront.document_page d
            ) l (folder, slug, name)
        ),
        storefront.html('<a href="tel:%1$s">%1$s</a>',
            coalesce(site ->> 'phone', page.restaurant ->> 'phone')),
        storefront.html('<a href="mailto:%1$s">%1$s</a>', site ->> 'email'),
        '</div>',
        (
            select storefront.html('<p>%s</p>', storefront.say('PAGE.seller', seller))
            from restaurant.restaurant r
            join franchise.iiko_connection c on c.id = r.iiko_connection_id
            join franchise.legal_entity e on e.id = c.legal_entity_id
            cross join franchise.seller(e.name, e.inn, e.ogrn, e.legal_address) seller
            where r.slug = page.restaurant ->> 'slug' and seller is not null
        ),
        '</footer>'
    );
$$;

comment on function storefront.footer_html is 'The plain pages, legal documents, contacts and seller.';
