create function storefront.home_html(site jsonb, heading text)
returns text
language sql stable
as $$
    select concat(
        storefront.html(
            '<div class="start"><div class="welcome"><h1>%s</h1><p>%s</p></div></div>'
            '<section class="city"><h2>%s</h2><ul class="restaurants">',
            heading, coalesce(site ->> 'description', ''), storefront.say('PAGE.restaurants')
        ),
        string_agg(storefront.html(
            '<li><a class="panel" href="/%s"><h3>%s</h3><span class="muted">%s</span></a></li>',
            r.slug, r.name, coalesce(r.address, '')
        ), '' order by r.city, r.name, r.id),
        '</ul></section>'
    )
    from restaurant.public_restaurant r;
$$;

comment on function storefront.home_html is 'The first page, which leads to every restaurant.';
