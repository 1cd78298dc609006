create view api_admin.variants with (security_invoker) as
select
    v.id,
    v.product_id,
    v.name,
    v.code,
    v.variant_option_id,
    v.weight_override,
    v.min_quantity,
    v.quantity_step,
    (
        select to_jsonb(catalog.make_sold_by(d.source_data -> 'weighing', v.min_quantity, v.quantity_step))
        from catalog.variant_source as s
        cross join catalog.live_dish(s.dish_id, s.size_id) as d
        where s.variant_id = v.id
        order by s.alias_id desc
        limit 1
    ) as sold_by,
    exists(
        select 1 from catalog.variant_source as s
        cross join catalog.live_dish(s.dish_id, s.size_id) as d
        where s.variant_id = v.id and d.source_data ? 'half_schema'
    ) as is_splittable,
    v.position,
    v.is_default,
    v.enabled,
    catalog.variant_name(v) as shown_name,
    v.iiko_dish_id as dish_id,
    v.iiko_size_id as size_id,
    to_jsonb(array(
        select jsonb_build_object('id', a.id, 'dish_id', a.iiko_dish_id, 'size_id', a.iiko_size_id)
        from catalog.variant_alias as a
        where a.variant_id = v.id
        order by a.id
    )) as aliases,
    b.bound_at,
    b.bound_by,
    b.bound_snapshot,
    b.last_seen_at,
    b.last_seen_snapshot,
    p.version as product_version
from catalog.product_variant as v
inner join catalog.product as p on v.product_id = p.id
left join catalog.variant_binding as b on v.id = b.variant_id
where platform.require('catalog.read')
order by v.product_id, v.position, v.id;

comment on view api_admin.variants is 'Variants, each with what it was bound to and last saw.';

grant select on api_admin.variants to vitrina_admin;
