create view api_admin.grid_products with (security_invoker) as
select
    p.id,
    p.name,
    p.status,
    p.is_secret,
    (
        select min(i.media_id) from catalog.product_image as i
        where i.product_id = p.id and i.variant_id is null and i.role = 'MAIN'
    ) as image_id
from catalog.product as p
where platform.require('catalog.read')
order by p.name, p.id;

comment on view api_admin.grid_products is 'Every product, with only what a cell of a grid shows of it.';

grant select on api_admin.grid_products to vitrina_admin;
