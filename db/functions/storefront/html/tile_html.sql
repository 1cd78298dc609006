create function storefront.tile_html(
    item jsonb, product jsonb, restaurant_slug text, currency text, words jsonb, is_urgent boolean
)
returns text
language plpgsql stable
as $$
declare
    preset text := (catalog.picture_slots(coalesce(item ->> 'size', '1x1')))[1];
    image jsonb := coalesce(nullif(item -> 'image', 'null'), product #> '{images,0}');
    picture text := storefront.picture_html(
        image, preset, case when product is null then image ->> 'alt' else '' end, is_urgent
    );
    cheapest jsonb;
    is_exact boolean;
begin
    if product is null then
        return concat(
            storefront.html('<article class="tile promo %s">', preset), picture,
            '<div class="caption">' || nullif(concat(
                storefront.html('<h3>%s</h3>', item ->> 'title'),
                storefront.html('<p>%s</p>', item ->> 'text')
            ), '') || '</div>', '</article>'
        );
    end if;

    select (array_agg(v order by v -> 'from_price'))[1],
        min((v -> 'price')::bigint) = max((v -> 'from_price')::bigint)
    into cheapest, is_exact
    from storefront.paid_variants(product) paid (v, place) where v -> 'available' = 'true';
    return concat(
        storefront.html('<article class="tile %s"><div class="frame">', concat_ws(
            ' ', preset, case when picture is null and image is not null then 'beside' end,
            case when cheapest is null then 'off' end
        )),
        coalesce(picture, storefront.picture_html(image, 'card', '', is_urgent),
            '<div class="no-picture"></div>'),
        storefront.html(
            '</div><div class="caption"><h3><a href="%s">%s</a></h3><p class="muted">%s</p>',
            storefront.page_path('product', product ->> 'slug', restaurant_slug),
            coalesce(item ->> 'title', product ->> 'name'),
            coalesce(item ->> 'text', product ->> 'subtitle', product ->> 'composition', '')
        ),
        storefront.html('<p class="muted">%s</p>', case
            when preset in ('detail', 'tall') and coalesce(item ->> 'text', product ->> 'subtitle') is not null
                then product ->> 'composition'
        end),
        storefront.html(
            '<span class="price">%s</span></div></article>',
            case
                when product -> 'is_alcohol' = 'true' then words ->> 'not_online'
                when cheapest is null then words ->> 'unavailable'
                else concat_ws(
                    ' ', case when not is_exact then words ->> 'from' end,
                    storefront.price_text(cheapest, currency)
                )
            end
        )
    );
end;
$$;

comment on function storefront.tile_html is 'A cell of a grid: a product with its price, or a banner.';
