create function storefront.render_feed(shop storefront.feed_shop)
returns text
language sql stable
as $$
    with item as materialized (
        select * from storefront.list_feed_items(shop.restaurant_id) i where i.reasons = '{}'
    ),
    categories (listed) as (
        select xmlagg(xmlelement(name category, xmlattributes(c.id as id), c.name) order by c.id)
        from (select distinct i.category_id as id, i.category_name as name from item i) c
    ),
    offers (listed) as (
        -- Joined as text, since xmlagg copies all that it has for each offer that it adds.
        select xmlparse(content string_agg(xmlelement(name offer,
            xmlattributes(
                i.variant_id as id, true as available,
                case when i.size is not null then i.product_id end as group_id
            ),
            xmlforest(
                i.name, shop.chain as vendor, trim_scale(round(i.price / 100.0, 2)) as price,
                shop.currency as "currencyId", i.category_id as "categoryId",
                storefront.absolute_address(i.picture, shop.site_url) as picture, i.description,
                storefront.absolute_address(
                    storefront.page_path('product', i.slug, shop.slug), shop.site_url
                ) as url
            ),
            case when i.size is not null then xmlelement(name param, xmlattributes('Размер' as name), i.size) end
        )::text, '' order by i.position))
        from item i
    )
    select E'<?xml version="1.0" encoding="UTF-8"?>\n' || xmlelement(name yml_catalog,
        xmlattributes(to_char(shop.made_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS+00:00') as date),
        xmlelement(name shop,
            xmlforest(shop.chain as name, shop.company as company, shop.site_url as url),
            xmlelement(name currencies, xmlelement(name currency, xmlattributes(shop.currency as id, 1 as rate))),
            xmlelement(name categories, c.listed),
            xmlelement(name offers, o.listed)
        )
    )::text
    from categories c, offers o;
$$;

comment on function storefront.render_feed is 'What a restaurant has on sale, as YML.';
