create view delivery_fees with (security_invoker) as
select
    restaurant_id,
    product_id,
    name,
    menu_price,
    staff_price,
    price_gap,
    fee,
    needs_price
from pricing.delivery_fee
where platform.require('restaurant.read')
order by restaurant_id, name, product_id;

comment on view delivery_fees is
'The products that delivery is charged as. Staff may price one whose price_gap is NONE, ZERO or OPEN.';

grant select on delivery_fees to vitrina_staff;
