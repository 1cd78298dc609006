create function storefront.compose_menu(content storefront.content, prices storefront.price_list)
returns jsonb
language sql stable
set enable_nestloop = off
as $$
    with priced as materialized (
        select v.product_id, v.position, v.document || d.document as document, p.option_list,
            d.price, d.is_sellable, d.modifier_set, d.description, s.balance
        from unnest(content.variants) v
        join unnest(content.products) p on p.id = v.product_id
        join unnest(prices.dishes) d
            on (d.dish_id, platform.uuid_key(d.size_id)) = (v.dish_id, platform.uuid_key(v.size_id))
        left join (
            select x.position, min(s.balance) as balance
            from unnest(content.variants) x join iiko_import.stop s on s.item_id = x.dish_id
            where s.restaurant_id = prices.restaurant_id and (s.size_id is null or s.size_id = x.size_id)
            group by x.position
        ) s on s.position = v.position
    ),
    choice as materialized (
        select c.*, sha256(convert_to(c.groups::text, 'utf8')) as digest
        from storefront.compose_option_sets(content, prices, (
            select jsonb_agg(pair) from (select distinct modifier_set, option_list from priced) pair
        ), platform.setting_value('stoplist_behaviour') = 'hidden') c
    ),
    variant as materialized (
        select * from (
            select v.*, c.digest, coalesce(c.fill_price, 0) as fill_price,
                v.is_sellable and v.balance <= 0 is not true and c.can_be_filled is not false
                    as is_available
            from priced v left join choice c using (modifier_set, option_list)
        ) v
        where v.is_available or (select platform.setting_value('stoplist_behaviour') <> 'hidden')
    ),
    option_set as materialized (
        select used.id, c.digest, c.groups
        from (select distinct on (digest) digest, groups from choice) c
        join (
            select v.digest, row_number() over (order by min(v.position)) as id
            from variant v where v.digest is not null group by v.digest
        ) used using (digest)
    ),
    product as materialized (
        select v.product_id as id,
            (array_agg(v.description order by v.position) filter (where v.description is not null))[1]
                as description,
            jsonb_agg(v.document || jsonb_build_object(
                'price', v.price, 'from_price', v.price + v.fill_price, 'available', v.is_available,
                'option_set_id', s.id, 'max_quantity', case when v.balance > 0 then v.balance end
            ) order by v.position) as variants
        from variant v left join option_set s using (digest)
        group by v.product_id
    ),
    grid as materialized (
        select c.id, c.parent_id, jsonb_agg(
            jsonb_build_object('type', 'product', 'product_id', p.id) order by item.place
        ) as items
        from unnest(content.categories) c
        cross join unnest(c.product_ids) with ordinality item (product_id, place)
        join product p on p.id = item.product_id
        group by c.id, c.parent_id
    )
    select jsonb_build_object(
        'restaurant', (
            select to_jsonb(r) - 'id' from restaurant.public_restaurant r
            where r.id = prices.restaurant_id
        ),
        'categories', (
            select coalesce(jsonb_agg(
                c.document || jsonb_build_object('grid', coalesce(g.items, '[]'))
                order by c.position, c.id
            ), '[]')
            from unnest(content.categories) c left join grid g on g.id = c.id
            where g.id is not null or c.id in (select x.parent_id from grid x)
        ),
        'products', (
            select coalesce(jsonb_agg(c.document || jsonb_build_object(
                'description', coalesce(c.document ->> 'description', p.description),
                'variants', p.variants
            ) order by c.id), '[]')
            from unnest(content.products) c join product p on p.id = c.id
        ),
        'option_sets', (
            select coalesce(jsonb_agg(jsonb_build_object('id', s.id, 'groups', s.groups) order by s.id), '[]')
            from option_set s
        ),
        'options', (
            select coalesce(jsonb_agg(o.document order by o.id), '[]')
            from unnest(content.options) o
            where o.id in (
                select jsonb_path_query(s.groups, '$[*].options[*].option_id')::bigint from option_set s
            )
        )
    );
$$;

comment on function storefront.compose_menu is
'A restaurant''s menu: curated content, its prices and its stop list put together.';
