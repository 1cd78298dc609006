create function storefront.render_sitemap()
returns text
language plpgsql stable
as $$
declare
    site_url text := storefront.site_url();
    content storefront.content := storefront.current_content();
begin
    return format(
        E'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="%s">\n%s\n</urlset>\n',
        'http://www.sitemaps.org/schemas/sitemap/0.9', (
            select string_agg(
                storefront.html('<url><loc>%s</loc></url>', storefront.absolute_address(page.path, site_url)),
                E'\n' order by page.path collate "C"
            )
            from (
                select '/'
                union all
                select '/' || r.slug from restaurant.public_restaurant r
                union all
                select storefront.page_path('category', c.document ->> 'slug')
                from unnest(content.categories) c
                where storefront.find_category_showcase(content, c.id) is not null
                union all
                select storefront.page_path('product', p.slug) from catalog.product p
                where p.status = 'PUBLISHED' and storefront.find_showcase(p.id) is not null
                union all
                select storefront.page_path('pages', p.slug) from catalog.site_page p where p.enabled
                union all
                select storefront.page_path('documents', d.slug) from storefront.document_page d
            ) page (path)
        )
    );
end;
$$;

comment on function storefront.render_sitemap is
'Every canonical address. A product has one for the whole chain, however many restaurants sell it.';
