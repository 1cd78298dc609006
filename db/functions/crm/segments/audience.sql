create view crm.audience as
with sold as (
    select
        guest_id,
        count(*) as orders,
        max(placed_at) as last_sold_at,
        max(day) as last_sold_on,
        -- Unlike an ordered aggregate, this does not sort every order.
        (max(array[order_id, restaurant_id]))[2] as last_restaurant_id
    from crm.guest_order
    where is_sold
    group by guest_id
)

select
    g.*,
    coalesce(o.orders, 0) as orders,
    o.last_sold_on,
    (g.agreed_at at time zone coalesce(r.timezone, (select crm.usual_time_zone())))::date as agreed_on,
    crm.segment_of(coalesce(o.orders, 0), coalesce(o.last_sold_at, g.created_at)) as segment
from crm.reachable_guest as g
left join sold as o on g.id = o.guest_id
left join restaurant.restaurant as r on o.last_restaurant_id = r.id;

comment on view crm.audience is
'Those guests with their segments. It reads every order, so it is for workers.';
