create view catalog.placement with (security_invoker) as
select
    c.id as category_id,
    p.product_id,
    i.position
from catalog.active_category as c
inner join catalog.grid_item as i on c.grid_id = i.grid_id
inner join catalog.grid_product_item as p on i.id = p.grid_item_id
where
    (i.ends_at is null or i.ends_at > now())
    and (i.local_ends_at is null or i.local_ends_at > (
        select coalesce(min(now() at time zone coalesce(r.timezone, 'UTC')), now() at time zone 'UTC')
        from restaurant.public_restaurant as r
    ));

comment on view catalog.placement is
'Where each product stands in the active categories, unless its end has come in every restaurant.';

grant select on table catalog.placement to vitrina_admin;
