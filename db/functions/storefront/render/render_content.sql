create function storefront.render_content(
    only_product bigint default null, with_drafts boolean default false, of_variants bigint[] default null
)
returns storefront.content
language sql stable
as $$
    with product as materialized (
        select p.id, p.name, p.is_secret, p.hours, p.is_sold_alone, p.max_per_order, p.is_alcohol,
            attached.option_ids, attached.positions,
            nullif(daterange(p.on_sale_from, p.on_sale_until, '[]'), '(,)') as sale_days,
            case when p.only_in_cities <> '{}' or p.only_in_group_ids <> '{}'
                then storefront.render_places(p.only_in_cities, p.only_in_group_ids) end as only_in,
            case when p.hidden_in_cities <> '{}' or p.hidden_in_group_ids <> '{}'
                then storefront.render_places(p.hidden_in_cities, p.hidden_in_group_ids) end as hidden_in,
            case when with_drafts and p.status = 'DRAFT' then 'PUBLISHED' else p.status::text end as status,
            dense_rank() over (order by attached.option_ids, attached.positions) as option_list
        from catalog.product p
        cross join lateral (
            select array_agg(po.option_id order by po.option_id) as option_ids,
                array_agg(po.position order by po.option_id) as positions
            from catalog.product_option po
            where po.product_id = p.id and po.enabled
        ) attached
        where coalesce(p.id = only_product, p.status = 'PUBLISHED' or with_drafts and p.status = 'DRAFT')
            and (of_variants is null or p.id in (
                select v.product_id from catalog.product_variant v where v.id = any(of_variants)
            ))
    )
    select true,
        array(
            select (c.id, c.parent_id, c.position, c.hours, parent.hours, jsonb_build_object(
                'id', c.id, 'slug', c.slug, 'name', c.name, 'parent_id', c.parent_id, 'hours', c.hours,
                'short_description', c.short_description, 'description', c.description,
                'image', media.render_picture(c.image_id, catalog.picture_slots('category'), null),
                'icon', media.render_picture(c.icon_id, catalog.picture_slots('option'), null),
                'show_in_menu', c.show_in_menu,
                'seo', storefront.render_seo(c.seo_title, c.seo_description, c.seo_h1)
            ))::storefront.content_category
            from catalog.category c left join catalog.category parent on parent.id = c.parent_id
            where c.id in (select a.id from catalog.active_category a) order by c.id
        ),
        array(
            select (c.id, row_number() over (order by c.id, i.position, i.id), x.product_id,
                tstzrange(i.starts_at, i.ends_at),
                jsonb_strip_nulls(jsonb_build_object(
                    'type', i.type, 'product_id', x.product_id, 'size', nullif(i.size, '1x1'),
                    'title', i.title, 'text', i.text, 'link', i.link,
                    'video', (
                        select jsonb_build_object(
                            'src', media.url(f.storage_key), 'mime', f.mime,
                            'width', f.width, 'height', f.height
                        ) from media.file f where f.id = i.video_id
                    )
                ))
                -- Apart, so that the picture keeps a null color.
                || coalesce(nullif(
                    jsonb_build_object('image', storefront.render_cell_image(i, x.product_id)),
                    '{"image": null}'
                ), '{}'),
                tsrange(i.local_starts_at, i.local_ends_at)
            )::storefront.content_item
            from catalog.active_category c
            join catalog.grid_item i on i.grid_id = c.grid_id
            left join catalog.grid_product_item x on x.grid_item_id = i.id
            where i.type <> 'product' or x.product_id in (select p.id from product p)
            order by c.id, i.position, i.id
        ),
        array(
            select (p.id, p.status, p.is_secret, p.hours, p.option_list, d.document,
                p.is_sold_alone, p.max_per_order, p.name, p.is_alcohol, p.sale_days, p.only_in, p.hidden_in
            )::storefront.content_product
            from product p join storefront.product_document d on d.id = p.id order by p.id
        ),
        array(
            select (v.id, v.product_id, row_number() over (order by v.product_id, v.position, v.id),
                v.enabled, v.weight_override,
                array(
                    select concat(s.dish_id, s.size_id) from catalog.variant_source s
                    where s.variant_id = v.id order by s.alias_id
                ),
                jsonb_build_object(
                    'id', v.id, 'is_default', v.is_default, 'axis_value', o.code,
                    'images', storefront.render_images(v.product_id, v.id)
                )
                || jsonb_strip_nulls(jsonb_build_object('short_name', o.short_name, 'code', v.code)),
                coalesce(v.name, o.name), v.min_quantity, v.quantity_step
            )::storefront.content_variant
            from catalog.product_variant v join product p on p.id = v.product_id
            left join catalog.variant_option o on o.id = v.variant_option_id
            order by v.product_id, v.position, v.id
        ),
        array(
            select (list.option_list, b.modifier_id, b.option_id, o.position, b.replaced_by is not null
            )::storefront.content_binding
            from (select distinct p.option_list, p.option_ids, p.positions from product p) list
            cross join unnest(list.option_ids, list.positions) o (id, position)
            join catalog.option x on x.id = o.id and x.enabled
            join catalog.option_iiko_binding b on b.option_id = o.id
            order by 1
        ),
        array(
            select (o.id, jsonb_build_object(
                'id', o.id, 'kind', o.kind, 'name', o.name, 'description', o.description,
                'image', media.render_picture(o.image_id, catalog.picture_slots('option'), null)
            ) || jsonb_strip_nulls(jsonb_build_object(
                'color', o.color, 'is_adults_only', nullif(o.is_adults_only, false),
                'is_alcohol', nullif(o.is_alcohol, false)
            )), o.name)::storefront.content_option
            from catalog.option o
            where o.id in (select unnest(p.option_ids) from product p) order by o.id
        ),
        array(
            select (g.group_key, g.position, g.is_hidden, jsonb_strip_nulls(jsonb_build_object(
                'hint', g.hint, 'ui_type', g.ui_type, 'is_collapsed', g.is_collapsed
            )), g.display_name)::storefront.content_group
            from catalog.modifier_group_profile g order by g.group_key
        );
$$;

comment on function storefront.render_content is
'The published catalog, the same for every restaurant; or one product, whatever its status. '
'Given variants, it has only their products.';
