create function storefront.compose_menu(
    content storefront.content, prices storefront.price_list, overlooked text[] default '{}'
)
returns text
language sql stable
set enable_nestloop = off
as $$
    with place as materialized (
        select r.slug, r.name, r.address, r.latitude, r.longitude, r.currency, r.timezone
        from restaurant.restaurant r where r.id = prices.restaurant_id
    ),
    shown as materialized (select * from storefront.compose_products(content, prices, overlooked)),
    product as materialized (select * from unnest((select s.products from shown s))),
    category as materialized (
        select c.*, t.open_times @> now() as is_open
        from unnest(content.categories) c
        join storefront.category_times(content, (select timezone from place)) t on t.id = c.id
        where t.open_times @> now() or (select platform.setting_value('stoplist_behaviour') = 'greyed')
    ),
    item as materialized (
        select i.*, c.parent_id, c.position as category_position
        from unnest(content.items) i join category c on c.id = i.category_id
        where storefront.item_times(i, (select timezone from place)) @> now()
            and (i.product_id is null or i.product_id in (select p.id from product p))
    ),
    home as (
        select i.product_id as id, array_agg(i.category_id order by i.category_position, i.category_id) as ids
        from item i group by i.product_id
    )
    select format(
        '{"restaurant": %s, "categories": %s, "products": %s, "option_sets": %s, "options": %s}',
        (select to_jsonb(place) from place),
        (
            select coalesce(jsonb_agg(
                c.document || jsonb_build_object('available', c.is_open, 'grid', coalesce(g.items, '[]'))
                -- Each level has positions of its own, and a parent is followed by its children.
                order by coalesce(parent.position, c.position), coalesce(parent.id, c.id),
                    parent.id nulls first, c.position, c.id
            ), '[]')
            from category c
            left join category parent on parent.id = c.parent_id
            left join (
                select i.category_id, jsonb_agg(i.document order by i.position) as items
                from item i group by 1
            ) g on g.category_id = c.id
            where g.items is not null or c.id in (select i.parent_id from item i)
        ),
        storefront.json_list(array(
            select left((p.document || jsonb_build_object('primary_category_id', coalesce(
                h.ids[array_position(h.ids, (p.document ->> 'primary_category_id')::bigint)], h.ids[1]
            )))::text, -1) || ', "variants": ' || p.variants || '}'
            from product p left join home h on h.id = p.id
            order by p.id
        )),
        (select s.option_sets from shown s), (select s.options from shown s)
    );
$$;

comment on function storefront.compose_menu is
'A restaurant''s menu as JSON text: what is shown, and the grids that lead to it.';
