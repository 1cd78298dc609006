create function storefront.page_html(page storefront.page, site jsonb, terms jsonb)
returns text
language plpgsql stable
as $$
declare
    seo jsonb := storefront.render_page_seo(page, site);
    heading text := seo ->> 'h1';
    crumbs text := storefront.html(
        '<div class="page"><nav class="back" aria-label="%s">', storefront.say('PAGE.breadcrumbs')
    ) || (
        select string_agg(storefront.html('<a href="%s">%s</a>', c ->> 'path', c ->> 'name'), ' › ')
        from jsonb_array_elements(seo -> 'breadcrumbs') c where c ->> 'path' is distinct from page.path
    ) || '</nav>';
begin
    return concat(
        storefront.html('<!doctype html><html lang="%s"><head>', site ->> 'language'),
        storefront.head_html(site, seo), '<style>', storefront.site_style(site), '</style></head>',
        '<body><div id="root">', storefront.header_html(page, site), '<main class="container from-server">',
        storefront.html('<noscript><p class="notice">%s</p></noscript>',
            storefront.say('PAGE.needs_scripts')),
        case page.kind
            when 'HOME' then storefront.home_html(site, heading)
            when 'MENU' then storefront.menu_html(page, heading, terms)
            when 'CATEGORY' then crumbs || storefront.menu_html(page, heading, terms) || '</div>'
            when 'PRODUCT' then crumbs || storefront.product_html(page, heading) || '</div>'
            when 'TEXT' then crumbs || storefront.html(
                '<h1>%s</h1><article class="panel prose plain-page">%s</article></div>',
                heading, page.subject ->> 'text'
            )
            when 'PRIVATE' then ''
            else storefront.html(
                '<div class="blank"><h1>%s</h1><a class="button" href="/">%s</a></div>',
                heading, storefront.say('PAGE.restaurants')
            )
        end,
        '</main>', storefront.footer_html(page, site), '</div>',
        storefront.json_script('type="application/json" id="first-page"', jsonb_build_object(
            'site', site, 'restaurant', seo -> 'restaurant', 'is_indexed', seo -> 'is_indexed'
        )),
        storefront.json_script('type="application/ld+json"', seo -> 'json_ld'),
        '</body></html>'
    );
end;
$$;

comment on function storefront.page_html is
'A page of the sample storefront, as it reads before its script has run, or without one.';
