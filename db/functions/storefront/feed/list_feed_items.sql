create type storefront.feed_item as (
    variant_id bigint,
    product_id bigint,
    position bigint,
    slug text,
    name text,
    size text,
    description text,
    price bigint,
    picture text,
    category_id bigint,
    category_name text,
    reasons text []
);

comment on type storefront.feed_item is 'A variant as a feed would show it. One with reasons is left out.';

create function storefront.list_feed_items(of_restaurant bigint)
returns setof storefront.feed_item
language plpgsql stable
-- These joins are of arrays too: make_offer gives the reason for both settings.
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
declare
    content storefront.content := storefront.current_content();
    prices storefront.price_list := storefront.current_prices(of_restaurant);
    offer storefront.offer := storefront.served_offer(content, prices);
    zone text := (select r.timezone from restaurant.restaurant r where r.id = of_restaurant);
    language text := platform.setting_value('site_language');
begin
    return query
    with home as materialized (
        select distinct on (p.id) p.id as product_id, c.id, storefront.feed_line(c.document ->> 'name', 100) as name
        from unnest(content.items) i
        join unnest(content.products) p on p.id = i.product_id
        join unnest(content.categories) c on c.id = i.category_id
        order by p.id, storefront.item_times(i, zone) @> now() desc,
            c.id::text = p.document ->> 'primary_category_id' desc, c.position, c.id
    ),
    variant as materialized (
        select v.variant_id, v.product_id, curated.position, p.document ->> 'slug' as slug, v.reasons,
            v.product_name,
            -- A dish with no size goes by its name in iiko, which says nothing unless there are several.
            case when coalesce(v.size_id::text, curated.document ->> 'axis_value') is not null
                or count(*) over product > 1
            then
                nullif(btrim(case when starts_with(v.name, v.product_name)
                    then substr(v.name, length(v.product_name) + 1) else v.name end, ' ,'), '')
            end as size,
            case when (v.sold_by).unit is not null then platform.say(
                'FEED.' || lower((v.sold_by).unit),
                jsonb_build_object('amount', trim_scale((v.sold_by).min * 1000)), language
            ) end as portion,
            case when (v.sold_by).unit is null
                    then coalesce((lowered.document #> '{lowered,from_price}')::bigint, v.from_price)
                when v.from_price = v.price then round(v.price * (v.sold_by).min)::bigint
                else storefront.least_total(v, offer.options) end as price,
            storefront.shown_texts(p.document, coalesce(
                nullif(d.texts, '{}'), first_value(d.texts) over (product order by d.texts = '{}', curated.position)
            )) as texts,
            coalesce(
                storefront.feed_picture(curated.document -> 'images'),
                storefront.feed_picture(p.document -> 'images')
            ) as picture
        from unnest(offer.variants) v
        join unnest(content.variants) curated on curated.id = v.variant_id
        join unnest(content.products) p on p.id = v.product_id
        left join unnest(prices.dishes) d on d.id = v.imported_dish_id
        left join storefront.render_lowered_prices(offer) lowered on lowered.variant_id = v.variant_id
        window product as (partition by v.product_id)
    ),
    -- A product's sizes mostly share their words, and cleaning them is slow.
    cleaned as materialized (
        select t.texts, storefront.feed_description(
            concat_ws(E'\n', t.texts ->> 'intro', t.texts ->> 'composition')
        ) as description
        from (select distinct v.texts from variant v) t
    ),
    worded as materialized (
        select v.*, h.id as category_id, h.name as category_name,
            storefront.feed_name(v.product_name, nullif(concat_ws(', ', v.size, v.portion), '')) as name,
            c.description,
            case when v.reasons <> '{}' then v.reasons
                when h.id is null then '{UNPLACED}' when v.price <= 0 then '{FEED_FREE}' else '{}'
            end as verdict
        from variant v join cleaned c on c.texts = v.texts left join home h on h.product_id = v.product_id
    )
    select w.variant_id, w.product_id, w.position::bigint, w.slug, w.name, storefront.feed_line(w.size, 100),
        -- VK wants ten characters.
        case when length(w.description) >= 10 then w.description
            else rpad(filler, greatest(length(filler), 10), '.') end,
        w.price, w.picture, w.category_id, w.category_name,
        -- Yandex takes 10,000 offers and VK 8 MB. An offer's tags and addresses are reckoned at 1,000 bytes.
        case when w.verdict = '{}' and sum(
            1000 + octet_length(xmlforest(w.name, w.description, w.size, w.category_name)::text)
        ) filter (where w.verdict = '{}') over (order by w.position) > 7500000
            then '{FEED_FULL}' else w.verdict end
    from worded w, concat_ws('. ', w.name, w.category_name, nullif(w.description, '')) filler;
end;
$$;

comment on function storefront.list_feed_items is
'Every published variant, in words that all three services take.';
