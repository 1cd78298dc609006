create view catalog.sheet_row as
with variant as not materialized (
    select
        v.id,
        v.product_id,
        v.position,
        v.enabled,
        to_jsonb(v) as fields,
        b.last_seen_snapshot as dish,
        trim_scale((b.last_seen_snapshot ->> 'price')::numeric / 100) as price
    from catalog.product_variant as v left join catalog.variant_binding as b on v.id = b.variant_id
),

dishes as (
    select
        v.product_id,
        jsonb_build_object(
            'iiko_name', string_agg(distinct v.dish ->> 'name', '; '),
            'iiko_sku', string_agg(distinct v.dish ->> 'sku', '; '),
            'iiko_price', min(v.price) filter (where v.enabled)
        ) as facts
    from variant as v
    group by v.product_id
),

placed as (
    select
        g.product_id,
        array_agg(distinct c.id) as category_ids
    from catalog.grid_product_item as g
    inner join catalog.grid_item as i on g.grid_item_id = i.id
    inner join catalog.category as c on i.grid_id = c.grid_id
    group by g.product_id
)

select
    'product' as kind,
    p.id as row_id,
    p.id as product_id,
    p.name,
    0 as place,
    to_jsonb(x) || coalesce(d.facts, '{}') || jsonb_build_object(
        'tags', p.tag_ids, 'badges', p.badge_ids, 'attributes', p.attribute_value_ids,
        'categories', coalesce(placed.category_ids, '{}')
    ) as fields
from catalog.product_content as p
inner join catalog.product as x on p.id = x.id
left join dishes as d on p.id = d.product_id
left join placed on p.id = placed.product_id
union all
select
    'variant' as kind,
    v.id as row_id,
    v.product_id,
    p.name,
    v.position as place,
    v.fields || jsonb_build_object(
        'product', p.name, 'iiko_name', v.dish -> 'name', 'iiko_size', v.dish -> 'size_name',
        'iiko_sku', v.dish -> 'sku', 'iiko_price', v.price
    ) as fields
from variant as v inner join catalog.product as p on v.product_id = p.id
union all
select
    'option' as kind,
    o.id as row_id,
    null as product_id,
    o.name,
    0 as place,
    to_jsonb(o) || jsonb_build_object('iiko_name', (
        select string_agg(distinct m.name, '; ')
        from catalog.option_iiko_binding as b cross join catalog.live_modifier(b.modifier_id) as m
        where b.option_id = o.id
    )) as fields
from catalog.option as o;

comment on view catalog.sheet_row is 'Each product, variant and option, with a value for each column.';
