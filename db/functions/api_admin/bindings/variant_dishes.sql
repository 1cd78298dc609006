create view api_admin.variant_dishes with (security_invoker) as
select
    v.product_id,
    s.*,
    seen.*,
    coalesce(
        (
            select catalog.dish_snapshot(d) from iiko_import.dish as d
            where d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id
            order by d.state, d.restaurant_id
            limit 1
        ),
        (
            select b.last_seen_snapshot from catalog.variant_binding as b
            where b.variant_id = v.id and s.alias_id is null
        )
    ) as dish
from catalog.product_variant as v
inner join catalog.variant_source as s on v.id = s.variant_id
cross join
    lateral (
        select
            count(*) filter (where d.state = 'OK') as ok_in,
            count(*) filter (where d.state = 'INVALID') as invalid_in,
            count(*) filter (where d.state = 'MISSING') as missing_in,
            min(d.problem_since) filter (where d.state = 'MISSING') as missing_since,
            platform.minor_units(min(d.price)) as min_price,
            platform.minor_units(max(d.price)) as max_price
        from iiko_import.dish as d
        inner join restaurant.restaurant as r on d.restaurant_id = r.id
        where d.dish_id = s.dish_id and d.size_id is not distinct from s.size_id and r.status = 'ACTIVE'
    ) as seen
where platform.require('catalog.read')
order by v.product_id asc, s.variant_id asc, s.alias_id asc nulls first;

comment on view api_admin.variant_dishes is
'Each variant''s own dish and its aliases, with their states and prices across active restaurants. '
'Filter by product.';

grant select on api_admin.variant_dishes to vitrina_admin;
