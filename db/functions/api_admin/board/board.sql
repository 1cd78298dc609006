create view api_admin.board with (security_invoker) as
select
    product_id,
    product,
    variant_id,
    variant,
    restaurant_id,
    restaurant,
    price,
    usual_price,
    is_absent,
    is_hidden,
    stopped_since,
    is_stopped_long,
    is_price_unusual
from storefront.board
where platform.require('catalog.read')
order by product_id, variant_id, restaurant_id;

comment on view api_admin.board is
'Published variants against open restaurants: absent, stopped for long, or priced unlike the rest.';

grant select on api_admin.board to vitrina_admin;
