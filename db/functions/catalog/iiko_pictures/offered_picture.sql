create view catalog.offered_picture with (security_invoker) as
select
    v.product_id,
    v.id as variant_id,
    null::bigint as option_id,
    (
        select d.source_data ->> 'picture'
        from catalog.variant_source as s, catalog.live_dish(s.dish_id, s.size_id) as d
        where s.variant_id = v.id and d.source_data ->> 'picture' is not null
        order by s.alias_id desc nulls first
        limit 1
    ) as address
from catalog.product_variant as v
union all
select
    null as product_id,
    null as variant_id,
    o.id as option_id,
    (
        select m.picture
        from catalog.option_iiko_binding as b, catalog.live_modifier(b.modifier_id) as m
        where b.option_id = o.id and m.picture is not null
        order by b.replaced_by is not null, b.modifier_id
        limit 1
    ) as address
from catalog.option as o;

comment on view catalog.offered_picture is
'The address of iiko''s picture of each variant and option, if any.';

grant select on table catalog.offered_picture to vitrina_admin;
