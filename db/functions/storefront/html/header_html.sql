create function storefront.header_html(page storefront.page, site jsonb)
returns text
language sql stable
return concat(
    storefront.html(
        '<header class="header"><div class="container"><a class="brand" href="/" aria-label="%2$s">'
        '<img src="%1$s" width="32" height="32" alt=""><span class="%3$s">%2$s</span></a>',
        coalesce((site #>> '{logo,presets,thumb,src}') || '.webp', '/static/logo.svg'), site ->> 'name',
        case when page.restaurant is null then '' else 'wide-only' end
    ),
    storefront.html(
        '<a class="place" href="/%s"><div><b>%s</b><span class="muted">%s</span></div></a>',
        page.restaurant ->> 'slug', page.restaurant ->> 'name', coalesce(page.restaurant ->> 'address', '')
    ),
    '</div></header>'
);

comment on function storefront.header_html is 'The chain, and the restaurant whose prices the page shows.';
