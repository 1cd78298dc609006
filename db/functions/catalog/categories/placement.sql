create view catalog.placement with (security_invoker) as
select
    c.id as category_id,
    p.product_id,
    i.id as grid_item_id,
    i.position
from catalog.active_category as c
inner join catalog.grid_item as i on c.grid_id = i.grid_id
inner join catalog.grid_product_item as p on i.id = p.grid_item_id;

comment on view catalog.placement is 'Where each product stands in the active categories.';

grant select on catalog.placement to vitrina_admin;
