create view ordering.problem as
select
    restaurant_id,
    reason as code,
    format(
        case reason
            when 'TILL_ASLEEP' then 'Its terminal group has been asleep since %s, so it takes no orders.'
            else 'Its till has been offline since %s, so it takes no orders.'
        end,
        date_trunc('second', since)
    ) as message
from ordering.outage
where reason in ('TILL_ASLEEP', 'TILL_OFFLINE')
union all
select
    c.restaurant_id,
    c.reason as code,
    case c.reason
        when 'DAILY_LIMIT' then 'It has reached its limit of orders for 24 hours, so it takes no more.'
        when 'NO_ORDER_TYPE' then 'iiko lists no order type that fits its settings, so it takes no orders.'
        when 'NO_PAYMENT_TYPE'
            then 'iiko lists no payment type that fits its settings, so it takes no orders.'
        else 'iiko adds a fee to every delivery and its settings allow none, so it takes no orders.'
    end as message
from ordering.closure as c
-- A closure is noted once a minute, and may have been mended since.
where case
    when not c.is_over and c.reason in ('DAILY_LIMIT', 'NO_ORDER_TYPE', 'NO_PAYMENT_TYPE', 'FEE_NOT_ALLOWED')
        then c.reason = (select t.reason from ordering.terms(c.restaurant_id) as t)
end;

comment on view ordering.problem is
'What costs a restaurant orders now, in plain words. Other outages are problems of a key, or of the system.';

grant select on ordering.closure to vitrina_staff;
create policy staff_read on ordering.closure for select to vitrina_staff
using (restaurant_id in (select r.id from restaurant.restaurant as r));

call platform.share_views('ordering.problem');
