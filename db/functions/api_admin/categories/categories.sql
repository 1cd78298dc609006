create view api_admin.categories with (security_invoker) as
select
    c.*,
    (
        select count(distinct p.product_id) from catalog.grid_item as i
        inner join catalog.grid_product_item as p on i.id = p.grid_item_id
        where i.grid_id = c.grid_id
    ) as product_count
from catalog.category as c
where platform.require('catalog.read')
order by c.position, c.id;

comment on view api_admin.categories is 'Categories, in their order.';

grant select on api_admin.categories to vitrina_admin;
