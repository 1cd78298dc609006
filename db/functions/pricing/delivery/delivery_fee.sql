create view pricing.delivery_fee with (security_invoker) as
select distinct
    restaurant_id,
    fee_product_id as product_id,
    fee_name as name,
    fee_size_id as size_id,
    menu_price,
    staff_price,
    price_gap,
    fee,
    price_gap is not null and staff_price is null as needs_price
from pricing.delivery_rule
where fee_product_id is not null;

comment on view pricing.delivery_fee is 'Each product that a restaurant charges delivery as, and its price.';

grant select on pricing.delivery_fee to vitrina_staff;
