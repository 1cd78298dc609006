create view pricing.delivery_rule with (security_invoker) as
select
    r.restaurant_id,
    r.position,
    r.zone,
    r.is_drawn,
    r.days,
    r.from_minute,
    r.to_minute,
    r.week_minutes,
    r.possible_minutes,
    platform.minor_units(r.min_total) as min_total,
    r.minutes,
    r.fee_product_id,
    d.name as fee_name,
    d.size_id as fee_size_id,
    platform.minor_units(d.price) as menu_price,
    platform.minor_units(s.price) as staff_price,
    g.price_gap,
    platform.minor_units(case
        when r.fee_product_id is null then 0
        when g.price_gap is null then d.price
        else coalesce(s.price, d.price)
    end) as fee
from iiko_import.own_delivery_rule as r
left join lateral (
    select
        x.name,
        x.size_id,
        x.source_data ? 'has_open_price' as has_open_price,
        case when x.off_sale_at <= now() then null else x.price end as price
    from iiko_import.dish as x
    where (x.restaurant_id, x.dish_id) = (r.restaurant_id, r.fee_product_id)
    order by x.state <> 'OK', x.price, x.id
    limit 1
) as d on true
left join pricing.fee_price as s on (r.restaurant_id, r.fee_product_id) = (s.restaurant_id, s.product_id)
cross join lateral ( -- noqa: ST05
    select case
        when r.fee_product_id is null then null
        when d.price is null then 'NONE'
        when d.has_open_price then 'OPEN'
        when d.price = 0 then 'ZERO'
    end as price_gap
) as g;

comment on view pricing.delivery_rule is
'A delivery rule with its fee, in minor units: the menu''s price, or staff''s where that has a gap, or null.';

grant select on pricing.delivery_rule to vitrina_staff;
