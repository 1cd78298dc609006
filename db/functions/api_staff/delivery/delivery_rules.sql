create view delivery_rules with (security_invoker) as
select
    restaurant_id,
    position,
    zone,
    is_drawn,
    days,
    from_minute,
    to_minute,
    min_total,
    minutes,
    fee_product_id,
    fee
from pricing.delivery_rule
where platform.require('restaurant.read')
order by restaurant_id, position;

comment on view delivery_rules is
'When and on what terms each zone is served, as iiko''s restrictions are read. A null fee lacks a price.';

grant select on delivery_rules to vitrina_staff;
