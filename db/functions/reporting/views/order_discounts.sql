create view reporting.order_discounts as
select
    order_id,
    promotion_id,
    (-sum(amount) * 100)::bigint as discount
from ordering.order_adjustment
where promotion_id is not null
group by order_id, promotion_id;

comment on view reporting.order_discounts is 'What each promotion took off each order, in kopecks.';

grant select on reporting.order_discounts to vitrina_reporter;
