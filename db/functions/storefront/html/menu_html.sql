create function storefront.menu_html(page storefront.page, heading text, terms jsonb)
returns text
language plpgsql stable
as $$
declare
    -- Said once, not for each tile.
    words jsonb := jsonb_build_object(
        'from', storefront.say('PAGE.from'), 'unavailable', storefront.say('PAGE.unavailable'),
        'not_online', storefront.say('PAGE.not_online')
    );
    links text;
    sections text;
begin
    select
        string_agg(storefront.html('<a class="chip" href="%s">%s</a>', path, c.category ->> 'name'), ''
            order by c.place
        ) filter (where c.category @> '{"parent_id": null, "show_in_menu": true}'),
        string_agg(concat(
            storefront.html('<section class="category" id="%s">', c.category ->> 'slug'),
            storefront.html(
                '<header><div><h2 class="%s"><a href="%s">%s</a></h2><p class="muted">%s</p></div></header>',
                case when c.category = page.subject then 'unseen' else '' end, path, c.category ->> 'name',
                coalesce(c.category ->> 'short_description', '')
            ),
            '<div class="grid">', grid.tiles, '</div></section>'
        ), '' order by c.place)
    into links, sections
    from storefront.shown_categories(page) c
    cross join storefront.page_path('category', c.category ->> 'slug', page.path_restaurant) path
    left join (
        select i.category_id, string_agg(storefront.tile_html(
            i.item, i.product, page.path_restaurant, page.restaurant ->> 'currency', words, i.place <= 2
        ), '' order by i.place) as tiles
        from storefront.shown_items(page) i group by i.category_id
    ) grid on grid.category_id = c.category -> 'id';

    return case page.kind
        when 'MENU' then concat(
            storefront.html('<h1 class="unseen">%s</h1>', heading),
            storefront.html('<p class="notice">%s</p>', case
                when terms -> 'is_open' = 'false' then storefront.say('PAGE.not_taking_orders')
            end),
            -- The field and the button keep the places of the app's own. What was typed would be lost.
            storefront.html(
                '<div class="toolbar"><div class="search">'
                '<input type="search" disabled aria-label="%1$s" placeholder="%1$s"></div>'
                '<nav aria-label="%2$s">', storefront.say('PAGE.search'), storefront.say('PAGE.categories')
            ),
            links, '</nav></div>',
            storefront.html('<div class="when-chip"><button class="chip" disabled>%s</button></div>', case
                when terms -> 'preorder_services' <> '[]' then storefront.say('PAGE.order_for_later')
            end),
            storefront.sets_html(page, words)
        )
        else concat(
            storefront.html('<h1>%s</h1>', heading),
            storefront.html('<p class="prose">%s</p>', page.subject ->> 'description'),
            storefront.html('<p class="notice" data-withheld>%s</p>', case
                when page.subject ? 'is_withheld' then words ->> 'unavailable'
            end)
        )
    end || coalesce(sections, '');
end;
$$;

comment on function storefront.menu_html is 'A restaurant''s menu, or one category of it.';
