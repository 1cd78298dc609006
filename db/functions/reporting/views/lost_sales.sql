create view reporting.lost_sales as
select
    l.id as loss_id,
    l.restaurant_id,
    l.kind,
    l.cause,
    l.order_id,
    l.product_id,
    l.variant_id,
    l.dish,
    l.incident_id,
    l.began_at,
    l.ended_at,
    l.first_day,
    l.last_day,
    l.seconds,
    l.estimated_seconds,
    r.currency,
    case when l.kind = 'ORDER' or l.estimated_seconds > 0 then l.amount end as amount,
    l.is_placed_again
from reporting.loss as l
inner join restaurant.restaurant as r on l.restaurant_id = r.id;

comment on view reporting.lost_sales is
'Each failed order, stop, closure and incident, with what it cost. Money is in kopecks.';
comment on column reporting.lost_sales.kind is 'ORDER, STOP, CLOSURE or INCIDENT.';
comment on column reporting.lost_sales.ended_at is 'Null while it goes on.';
comment on column reporting.lost_sales.seconds is 'Of opening hours. A dish has none during a closure.';
comment on column reporting.lost_sales.estimated_seconds is 'Those of its seconds that had enough history.';
comment on column reporting.lost_sales.amount is
'An order''s total, or 0 if it was placed again. For the rest an estimate, or null with too little history.';

grant select on reporting.lost_sales to vitrina_reporter;
