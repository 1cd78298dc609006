create function catalog.find_rivals(steps catalog.change[])
returns setof catalog.conflict
language sql stable
as $$
    with step as materialized (
        select * from unnest(steps) s where s.entity_type in (
            'catalog.product_image', 'catalog.product_variant', 'catalog.grid_item',
            'catalog.grid_product_item'
        )
    ),
    rival (entity_type, entity_id, field, rival_id, present, wanted, before, after, frees) as (
        -- A product, and each of its variants, has one main picture and one for hovering.
        select s.entity_type, s.entity_id, null, i.id::text, jsonb_build_object('media_id', i.media_id),
            jsonb_build_object('media_id', s.after -> 'media_id'), to_jsonb(i), null::jsonb,
            array['role', 'variant_id']
        from step s
        join catalog.product_image i on i.product_id = (s.after ->> 'product_id')::bigint
            and i.role = s.after ->> 'role'
            and i.variant_id is not distinct from (s.after ->> 'variant_id')::bigint
        where s.entity_type = 'catalog.product_image' and i.role <> 'GALLERY'
        union all
        select s.entity_type, s.entity_id, 'is_default', v.id::text, null, '{"is_default": true}',
            to_jsonb(v), to_jsonb(v) || '{"is_default": false}', array['is_default']
        from step s
        join catalog.product_variant v on v.product_id = (s.after ->> 'product_id')::bigint and v.is_default
        where s.entity_type = 'catalog.product_variant' and s.after @> '{"is_default": true}'
        union all
        -- The product has been put in that grid again.
        select cell.entity_type, cell.entity_id, null, i.id::text, null, null, to_jsonb(i), null,
            array['grid_id']
        from step s
        join step cell on cell.entity_type = 'catalog.grid_item' and cell.entity_id = s.entity_id
        join catalog.grid_product_item p on p.product_id = (s.after ->> 'product_id')::bigint
        join catalog.grid_item i on i.id = p.grid_item_id and i.grid_id = (cell.after ->> 'grid_id')::bigint
        where s.entity_type = 'catalog.grid_product_item' and cell.before is null
            and i.id > (cell.after ->> 'id')::bigint
    )
    select 'RIVAL', r.entity_type, r.entity_id, r.field, r.present, r.wanted, true,
        (r.entity_type, r.rival_id, r.before, case when r.after is not null then coalesce(
            own.after || '{"is_default": false}', r.after
        ) end)::catalog.change, null, null
    from rival r left join step own on (own.entity_type, own.entity_id) = (r.entity_type, r.rival_id)
    where r.rival_id <> r.entity_id
        and not exists (
            select from unnest(r.frees) f where own.before -> f is distinct from own.after -> f
        );
$$;

comment on function catalog.find_rivals is
'The steps that want a place which another row has taken: the main picture, the default variant, a cell.';
