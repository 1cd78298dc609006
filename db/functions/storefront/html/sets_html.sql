create function storefront.sets_html(page storefront.page, words jsonb)
returns text
language sql stable
as $$
    select storefront.html(
        '<section class="category"><header><h2>%s</h2></header><div class="grid">', storefront.say('PAGE.sets')
    ) || string_agg(concat(
        '<article class="tile wide"><div class="frame set-pictures">', slots.pictures, storefront.html(
            '</div><div class="caption"><h3><a href="%s">%s</a></h3><p class="muted">%s</p>',
            storefront.page_path('set', s.card ->> 'id', page.path_restaurant), s.card ->> 'name',
            coalesce(s.card ->> 'description', slots.names, '')
        ), storefront.set_notes_html(s.card, page.restaurant ->> 'currency'), storefront.html(
            '<span class="price">%s</span></div></article>',
            case when s.card -> 'available' = 'false' then words ->> 'unavailable' else concat_ws(
                ' ', case when s.card @? '$.slots[*].choices[*] ? (@.surcharge > 0)' then words ->> 'from' end,
                storefront.price_text(s.card, page.restaurant ->> 'currency')
            ) end
        )
    ), '' order by s.place) || '</div></section>'
    from jsonb_array_elements(page.menu -> 'sets') with ordinality s (card, place), lateral (
        select
            string_agg(concat_ws(' ×', slot ->> 'name', nullif(slot ->> 'quantity', '1')), ' + ' order by n),
            string_agg(storefront.picture_html(jsonb_path_query_first(
                page.menu, '$.products[*] ? (@.id == $product_id).images[0]', slot #> '{choices,0}'
            ), 'card', '', false), '' order by n) filter (where n <= 3)
        from jsonb_array_elements(s.card -> 'slots') with ordinality x (slot, n)
    ) slots (names, pictures);
$$;

comment on function storefront.sets_html is 'The sets that head a menu, or null if it has none.';
