create view api_admin.products with (security_invoker) as
select
    p.*,
    (
        select r.author from catalog.product_revision as r
        where r.product_id = p.id
        order by r.version asc
        limit 1
    ) as created_by,
    (
        select r.author from catalog.product_revision as r
        where r.product_id = p.id
        order by r.version desc
        limit 1
    ) as updated_by,
    array(
        select distinct c.id from catalog.grid_product_item as x
        inner join catalog.grid_item as i on x.grid_item_id = i.id
        inner join catalog.category as c on i.grid_id = c.grid_id
        where x.product_id = p.id
    ) as category_ids,
    (
        select count(*) from catalog.binding_incident as i
        where i.product_id = p.id and i.status = 'OPEN'
    ) as open_incidents,
    (
        select i.media_id from catalog.product_image as i
        where i.product_id = p.id
        order by i.variant_id is not null, i.role <> 'MAIN', i.position
        limit 1
    ) as image_id,
    variants.*
from catalog.product_content as p
cross join
    lateral (
        select
            coalesce(array_agg(v.id order by v.position, v.id), '{}') as variant_ids,
            min((b.last_seen_snapshot ->> 'price')::bigint) filter (where v.enabled) as min_price,
            max((b.last_seen_snapshot ->> 'price')::bigint) filter (where v.enabled) as max_price
        from catalog.product_variant as v
        left join catalog.variant_binding as b on v.id = b.variant_id
        where v.product_id = p.id
    ) as variants
where platform.require('catalog.read')
order by p.id;

comment on view api_admin.products is 'Products of every status, with the prices last seen in iiko.';

grant select on api_admin.products to vitrina_admin;
