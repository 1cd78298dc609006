create function storefront.render_robots()
returns text
language sql stable
-- The storefront's API stays open: a crawler that runs scripts needs it to draw a page.
return $$User-agent: *
Disallow: /admin/
Disallow: /api/admin/
Disallow: /api/franchise/
Disallow: /api/guest/

Sitemap: $$ || storefront.absolute_address('/sitemap.xml') || e'\n';

comment on function storefront.render_robots is
'robots.txt. Carts and orders are not in it, or a crawler would never see their noindex.';
