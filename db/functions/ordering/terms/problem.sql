create view ordering.problem with (security_invoker) as
select
    restaurant_id,
    reason as code,
    platform.say(
        'ORDERS_STOPPED.' || lower(reason), jsonb_build_object('since', date_trunc('second', since)::text)
    ) as message
from ordering.outage
where reason in ('TILL_ASLEEP', 'TILL_OFFLINE')
union all
select * from pricing.till_problem
union all
select
    restaurant_id,
    'HALVES_OFF' as code,
    platform.say('ORDERS_STOPPED.halves_off') as message
from iiko_import.halving
where pricing = 'OTHER' and restaurant_id in (select p.id from restaurant.public_restaurant as p)
union all
select
    o.restaurant_id,
    'ONLINE_PAYMENT_OFF' as code,
    platform.say('ORDERS_STOPPED.online_payment_off') as message
from ordering.online_payment as o
inner join ordering.restaurant_setting as s on o.restaurant_id = s.restaurant_id
where
    o.obstacle is not null and s.is_enabled
    and o.restaurant_id in (select p.id from restaurant.public_restaurant as p)
union all
select
    c.restaurant_id,
    c.reason as code,
    platform.say('ORDERS_STOPPED.' || lower(c.reason)) as message
from ordering.closure as c
-- A closure is noted once a minute, and may have been mended since.
where
    case
        when not c.is_over and c.reason in ('DAILY_LIMIT', 'NO_ORDER_TYPE', 'NO_PAYMENT_TYPE')
            then c.reason = (select t.reason from ordering.terms(c.restaurant_id) as t)
    end
union all
(
    select distinct on (f.restaurant_id)
        f.restaurant_id,
        'NO_FEE_PRICE' as code,
        platform.say('FEE_PRICE_NEEDED.' || lower(f.price_gap), jsonb_build_object('name', f.name)) as message
    from pricing.delivery_fee as f
    inner join ordering.restaurant_setting as s on f.restaurant_id = s.restaurant_id
    inner join restaurant.restaurant as r on f.restaurant_id = r.id
    where f.needs_price and s.is_enabled and s.offers_courier and r.status = 'ACTIVE'
    order by f.restaurant_id, f.price_gap
);

comment on view ordering.problem is
'What costs a restaurant orders now, in plain words. Other outages are problems of a key, or of the system.';

grant select on ordering.closure to vitrina_staff;
create policy staff_read on ordering.closure for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));

grant select on ordering.problem to vitrina_staff;
