create view api_admin.grids with (security_invoker) as
select
    g.id,
    g.version,
    g.name,
    array(
        select c.id from catalog.category as c
        where c.grid_id = g.id
        order by c.id
    ) as category_ids,
    to_jsonb(array(
        select
            to_jsonb(i) - '{grid_id,position,local_starts_at,local_ends_at}'::text[] || jsonb_build_object(
                'product_id', p.product_id,
                'starts_at', catalog.format_date('starts_at', i.starts_at, i.local_starts_at),
                'ends_at', catalog.format_date('ends_at', i.ends_at, i.local_ends_at)
            )
        from catalog.grid_item as i
        left join catalog.grid_product_item as p on i.id = p.grid_item_id
        where i.grid_id = g.id
        order by i.position, i.id -- noqa: RF01
    )) as items,
    (
        select count(*) from catalog.grid_item as i
        where i.grid_id = g.id
    ) as item_count
from catalog.grid as g
where platform.require('catalog.read')
order by g.id;

comment on view api_admin.grids is 'Grids, with their items as save_grid takes them.';

grant select on api_admin.grids to vitrina_admin;
