create function storefront.render_menu(
    content storefront.content, prices storefront.price_list, offer storefront.offer,
    overlooked text[] default '{}'
)
returns storefront.rendering
language plpgsql stable
-- These joins are of arrays too: make_offer gives the reason for both settings.
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
declare
    hides boolean := platform.setting_value('stoplist_behaviour') = 'hidden';
    place record;
    shown record;
    rendering storefront.rendering;
begin
    select r.slug, r.name, r.address, r.latitude, r.longitude, r.currency, r.timezone into place
    from restaurant.restaurant r where r.id = offer.restaurant_id;
    shown := storefront.render_products(
        content, prices, offer, overlooked || '{SECRET}', hides, place.timezone
    );

    with category as materialized (
        select c.*, t.open_times @> offer.moment as is_open
        from unnest(content.categories) c
        join storefront.category_times(content, place.timezone, offer.moment) t on t.id = c.id
        where t.open_times @> offer.moment or not hides
    ),
    item as materialized (
        select i.*, c.parent_id, c.position as category_position, c.document ->> 'name' as category_name
        from unnest(content.items) i join category c on c.id = i.category_id
        where storefront.item_times(i, place.timezone) @> offer.moment
    ),
    product as materialized (
        select p.id, p.is_secret, p.option_set_ids, p.search_result, p.document ->> 'name' as title,
            concat_ws(
                ' ', p.document ->> 'subtitle', p.document ->> 'description', p.document ->> 'composition',
                home.names, jsonb_path_query_array(p.document, '$.tags[*].name'), p.variant_words
            ) as body,
            left((p.document || jsonb_build_object('primary_category_id', coalesce(
                home.ids[array_position(home.ids, (p.document ->> 'primary_category_id')::bigint)], home.ids[1]
            )))::text, -1) || ', "variants": ' || p.variants || '}' as document
        from unnest(shown.products) p
        left join (
            select i.product_id, array_agg(i.category_id order by i.category_position, i.category_id) as ids,
                string_agg(i.category_name, ' ' order by i.category_position, i.category_id) as names
            from item i group by i.product_id
        ) home on home.product_id = p.id
    ),
    listed as materialized (select * from product p where not p.is_secret order by p.id),
    grid as materialized (
        select i.category_id, i.parent_id, jsonb_agg(i.document order by i.position) as items from item i
        where i.product_id is null or i.product_id in (select p.id from listed p) group by 1, 2
    ),
    -- The menu, as 0, and the pages of products with the same sets each end in their sets and options.
    reader (id, option_set_ids) as materialized (
        select 0::bigint, array(select distinct unnest(p.option_set_ids) from listed p)
        union all
        select min(p.id), p.option_set_ids from product p group by p.option_set_ids
    ),
    used_set as materialized (
        select r.id as reader_id, s.*
        from (select x.id, unnest(x.option_set_ids) as set_id from reader x) r
        join unnest(shown.option_sets) s on s.id = r.set_id
    ),
    choices as materialized (
        select r.*,
            format('"option_sets": [%s], "options": [%s]', sets.documents, options.documents) as document
        from reader r
        left join (
            select s.reader_id, string_agg(s.document, ', ' order by s.id) as documents
            from used_set s group by 1
        ) sets on sets.reader_id = r.id
        left join (
            select u.reader_id, string_agg(o.document, ', ' order by o.id) as documents
            from (select distinct s.reader_id, unnest(s.option_ids) as id from used_set s) u
            join (select x.id, x.document::text from unnest(content.options) x offset 0) o on o.id = u.id
            group by 1
        ) options on options.reader_id = r.id
    )
    select
        format(
            '{"restaurant": %s, "categories": %s, "products": %s, %s%s}',
            to_jsonb(place),
            (
                select coalesce(jsonb_agg(
                    c.document || jsonb_build_object('available', c.is_open, 'grid', coalesce(g.items, '[]'))
                    -- Each level has positions of its own, and a parent is followed by its children.
                    order by coalesce(parent.position, c.position), coalesce(parent.id, c.id),
                        parent.id nulls first, c.position, c.id
                ), '[]')
                from category c
                left join category parent on parent.id = c.parent_id
                left join grid g on g.category_id = c.id
                where g.items is not null or c.id in (select x.parent_id from grid x)
            ),
            storefront.json_list(array(select p.document from listed p order by p.id)),
            storefront.render_sets(offer, overlooked, hides),
            (select c.document from choices c where c.id = 0)
        ),
        array(
            select (offer.restaurant_id, 'PRODUCT', p.id, c.id,
                format('{"restaurant": %s, "product": %s, ', to_jsonb(place), p.document)
            )::storefront.menu_part
            from product p join choices c on c.option_set_ids = p.option_set_ids and c.id <> 0
            union all
            select (offer.restaurant_id, 'CHOICES', c.id, c.id, c.document || '}')::storefront.menu_part
            from choices c where c.id <> 0
        ),
        array(
            select (p.id, md5(p.title || E'\n' || p.body), p.title, p.body, p.search_result
            )::storefront.searchable from listed p
        )
    into rendering;
    return rendering;
end;
$$;

comment on function storefront.render_menu is
'An offer as JSON text: what is shown, and the grids that lead to it. A secret product has only its page.';
