create function storefront.render_content()
returns storefront.content
language sql stable
set enable_nestloop = off
as $$
    with product as materialized (
        select p.*, attached.option_ids, attached.positions,
            dense_rank() over (order by attached.option_ids, attached.positions) as option_list
        from catalog.product p
        left join (
            select po.product_id, array_agg(po.option_id order by po.option_id) as option_ids,
                array_agg(po.position order by po.option_id) as positions
            from catalog.product_option po join catalog.option o on o.id = po.option_id
            where po.enabled and o.enabled
            group by po.product_id
        ) attached on attached.product_id = p.id
        where p.status = 'PUBLISHED' and p.id in (select x.product_id from catalog.placement x)
    )
    select true,
        array(
            select (c.id, c.parent_id, c.position,
                array(
                    select x.product_id from catalog.placement x where x.category_id = c.id
                    order by x.position, x.grid_item_id
                ),
                jsonb_build_object('id', c.id, 'slug', c.slug, 'name', c.name, 'parent_id', c.parent_id)
            )::storefront.content_category
            from catalog.active_category c order by c.id
        ),
        array(
            select (p.id, p.option_list, jsonb_build_object(
                'id', p.id, 'slug', p.slug, 'name', p.name, 'description', p.description,
                'tags', coalesce(tagged.tags, '[]')
            ))::storefront.content_product
            from product p
            left join (
                select pt.product_id,
                    jsonb_agg(jsonb_build_object('slug', t.slug, 'name', t.name) order by t.slug) as tags
                from catalog.product_tag pt join catalog.tag t on t.id = pt.tag_id
                group by pt.product_id
            ) tagged on tagged.product_id = p.id
            order by p.id
        ),
        array(
            select (v.product_id, row_number() over (order by v.product_id, v.position, v.id),
                v.iiko_dish_id, v.iiko_size_id,
                jsonb_build_object('id', v.id, 'name', v.name, 'is_default', v.is_default)
            )::storefront.content_variant
            from catalog.product_variant v join product p on p.id = v.product_id
            where v.enabled order by v.product_id, v.position, v.id
        ),
        array(
            select (list.option_list, b.modifier_id, b.option_id, o.position)::storefront.content_binding
            from (select distinct p.option_list, p.option_ids, p.positions from product p) list
            cross join unnest(list.option_ids, list.positions) o (id, position)
            join catalog.option_iiko_binding b on b.option_id = o.id
            order by 1
        ),
        array(
            select (o.id, jsonb_build_object(
                'id', o.id, 'kind', o.kind, 'name', o.name, 'description', o.description
            ))::storefront.content_option
            from catalog.option o
            where o.id in (select unnest(p.option_ids) from product p) order by o.id
        );
$$;

comment on function storefront.render_content is 'The published catalog, the same for every restaurant.';
