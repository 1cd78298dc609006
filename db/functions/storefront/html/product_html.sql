create function storefront.product_html(page storefront.page, heading text)
returns text
language sql stable
as $$
    with variant (document, place) as (
        select * from storefront.paid_variants(page.subject)
    ),
    fact (place, name, value) as (
        select v.place, v.document ->> 'name', concat_ws(' · ',
            storefront.price_text(v.document, page.restaurant ->> 'currency'),
            case when v.document #>> '{weight,unit}' = 'GRAM' and not v.document ? 'sold_by' then
                storefront.say('PAGE.grams', jsonb_build_object('amount', v.document #> '{weight,value}'))
            end,
            case
                when page.subject -> 'is_alcohol' = 'true' then storefront.say('PAGE.not_online')
                when v.document -> 'available' = 'false' then storefront.say('PAGE.unavailable')
            end
        ) from variant v
        union all
        select 1001, storefront.say('PAGE.composition'), page.subject ->> 'composition'
        where page.subject ->> 'intro' is not null
        union all
        select 1002, storefront.say('PAGE.allergens'), string_agg(distinct a #>> '{}', ', ')
        from jsonb_path_query(page.subject, '$.variants[*].allergens[*]') a
        union all
        select 1002 + n.place, storefront.say('PAGE.nutrient_' || n.code), n.amount
        from storefront.nutrients(page.subject) n
    )
    select concat(
        '<div class="product"', case when page.subject ? 'is_withheld' then ' data-withheld' end,
        '><div class="gallery"><div class="frame">',
        coalesce(storefront.picture_html(image, 'detail', image ->> 'alt', true),
            '<div class="no-picture"></div>'),
        '</div>',
        (
            select '<div class="thumbs">' || string_agg(
                '<button disabled aria-hidden="true">' || storefront.picture_html(i.own, 'thumb', '', false)
                || '</button>', '' order by i.place
            ) || '</div>'
            from jsonb_array_elements(images) with ordinality i (own, place)
            having count(*) > 1
        ),
        storefront.html('</div><div class="stack"><header><h1>%s</h1>', heading),
        case when page.subject -> 'is_adults_only' = 'true' then '<p class="muted">18+</p>' end,
        storefront.html('<p class="subtitle">%s</p>', page.subject ->> 'subtitle'),
        storefront.html(
            '<p class="prose">%s</p>', coalesce(page.subject ->> 'intro', page.subject ->> 'composition')
        ),
        '</header><dl class="facts">',
        (
            select string_agg(storefront.html(
                '<div><dt>%s</dt><dd>%s</dd></div>', coalesce(f.name, page.subject ->> 'name'), f.value
            ), '' order by f.place) from fact f
        ),
        '</dl></div></div>'
    )
    from jsonb_path_query_array(
        jsonb_path_query_array(page.subject, '$.variants[*] ? (@.id == $default_variant_id)', page.subject)
        || page.subject,
        '$[*].images[*] ? (@.role != "HOVER")'
    ) images, jsonb_extract_path(images, '0') image;
$$;

comment on function storefront.product_html is 'A product with its sizes, prices and nutrition.';
