create view held_products with (security_invoker) as
select
    v.restaurant_id,
    v.import_run_id,
    p.id as product_id,
    p.name as product,
    p.status,
    array_agg(v.name order by v.position, v.id) filter (where v.is_lost) as variants,
    bool_and(v.is_lost) as is_whole
from (
    select
        h.restaurant_id,
        h.import_run_id,
        x.id,
        x.product_id,
        x.position,
        min(coalesce(catalog.variant_name(x), d.source_data ->> 'size_name', d.source_name)) as name,
        -- A variant lives on while any of its ids does.
        bool_and((h.import_run_id, d.dish_id, platform.uuid_key(d.size_id)) in (
            select
                i.import_run_id,
                i.dish_id,
                platform.uuid_key(i.size_id) as size_key
            from iiko_import.import_issue as i
            where
                i.import_run_id = any(array(select k.import_run_id from iiko_import.held_reply as k))
                and i.dish_id is not null
        )) as is_lost
    from iiko_import.held_reply as h
    inner join iiko_import.imported_dish as d on h.restaurant_id = d.restaurant_id and d.state <> 'MISSING'
    inner join catalog.variant_source as s
        on d.dish_id = s.dish_id and platform.uuid_key(d.size_id) = platform.uuid_key(s.size_id)
    inner join catalog.product_variant as x on s.variant_id = x.id and x.enabled
    group by h.restaurant_id, h.import_run_id, x.id
) as v
inner join catalog.product as p on v.product_id = p.id and p.status <> 'ARCHIVED'
where platform.require('restaurant.read') and platform.require('availability.read')
group by v.restaurant_id, v.import_run_id, p.id
having bool_or(v.is_lost)
order by v.import_run_id, p.name, p.id;

comment on view held_products is
'The products whose variants each held import would take away, and whether that is all of them.';

grant select on held_products to vitrina_staff;
