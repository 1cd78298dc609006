create function storefront.home_html(site jsonb, heading text)
returns text
language sql stable
as $$
    select concat(
        storefront.html(
            '<div class="start"><div class="welcome"><h1>%s</h1><p>%s</p></div>',
            heading, coalesce(site ->> 'description', '')
        ),
        -- It keeps the place of the app's own form, so that no restaurant moves from under a finger.
        storefront.html(
            '<section class="panel stack"><h2>%s</h2><div class="address-search"><div class="field">'
            '<label for="address">%s</label><input id="address" disabled></div></div></section></div>',
            storefront.say('PAGE.where_to'), storefront.say('PAGE.delivery_address')
        ),
        storefront.html(
            '<section class="city"><h2>%s</h2><ul class="restaurants">', storefront.say('PAGE.restaurants')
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
