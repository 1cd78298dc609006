create view ordering.offered_type as
select distinct on (t.restaurant_id, t.service)
    t.restaurant_id,
    t.service,
    t.id
from iiko_import.order_type as t
inner join ordering.restaurant_setting as s on t.restaurant_id = s.restaurant_id
inner join iiko_import.delivery_terms as d on t.restaurant_id = d.restaurant_id
where
    case t.service
        when 'PICKUP' then s.offers_pickup and d.has_pickup and t.id = coalesce(s.pickup_order_type_id, t.id)
        else
            s.offers_courier and d.has_courier and t.id = coalesce(s.courier_order_type_id, t.id)
            -- iiko names a fee's product but not its price, so no guest can be shown such a total.
            and (s.allows_delivery_fee or not d.always_has_fee)
    end
order by
    t.restaurant_id asc, t.service asc, t.is_default desc,
    -- Every iiko comes with these two. A type that was added later is often an aggregator's.
    t.id in ('5b1508f9-fe5b-d6af-cb8d-043af587d5c2', '76067ea3-356f-eb93-9d14-1fa00d082c4e') desc,
    t.name asc, t.id asc;

comment on view ordering.offered_type is
'The order type of each service: the chosen one, iiko''s default, or its stock one.';
