create view incident_restaurants with (security_invoker) as
select
    x.incident_id,
    x.restaurant_id,
    (select restaurant.titles()) ->> r.id::text as restaurant,
    r.currency,
    x.type,
    x.since,
    x.cleared_at,
    (sold.details ->> 'price')::bigint as price,
    (x.details ->> case when x.details ? 'stand_in' then 'price' else 'old_price' end)::bigint as old_price,
    item.off_sale_at,
    hidden.sides is not null as is_hidden,
    coalesce(platform.is_in_scope(null) = any(hidden.sides), false) as is_hidden_by_own_office,
    case
        when x.cleared_at is not null
            then case when later.id is not null or catalog.is_lost_again(i, r.id) then 'AGAIN' else 'OVER' end
        when hidden.sides is not null then 'HIDDEN'
        when x.type = 'REQUIRED_GROUP_EMPTY' or item.off_sale_at <= now() then 'OFF_SALE'
        when x.type = 'PRICE_JUMP' then 'NEW_PRICE'
        when x.type = 'DESCRIPTION_CHANGED' then 'OWN_TEXT'
        when item.off_sale_at is not null and x.type <> 'NAME_CHANGED' then 'LAST_GOOD'
        when x.details ? 'stand_in' then 'STAND_IN'
        else 'NONE'
    end as effect,
    item.refused_until as back_on_sale_at,
    later.id as later_incident_id
from catalog.incident_restaurant as x
inner join catalog.binding_incident as i on x.incident_id = i.id
inner join restaurant.restaurant as r on x.restaurant_id = r.id
cross join
    lateral ( -- noqa: ST05
        select array_agg(h.is_by_head_office) as sides from catalog.hiding as h
        where (h.restaurant_id, h.product_id) = (x.restaurant_id, i.product_id)
    ) as hidden
left join
    lateral ( -- noqa: ST05
        select same.id from catalog.binding_incident as same
        inner join catalog.incident_restaurant as y on same.id = y.incident_id
        where
            x.cleared_at is not null and same.cause = i.cause
            and y.restaurant_id = x.restaurant_id and y.cleared_at is null
    ) as later
    on true
cross join coalesce(x.details -> 'stand_in', x.details) as sold (details)
cross join
    catalog.sale_outlook(
        x.restaurant_id, i.product_id is null,
        coalesce(
            sold.details ->> 'item_id', sold.details ->> 'dish_id', sold.details ->> 'modifier_id'
        )::uuid,
        (sold.details ->> 'size_id')::uuid, x.type
    ) as item
where platform.require('availability.read');

comment on view incident_restaurants is
'Each incident in each of its restaurants, and its effect on guests there now. Filter by incident. The '
'effect is LAST_GOOD (sold at "price" until off_sale_at), OFF_SALE, NEW_PRICE, STAND_IN, OWN_TEXT, '
'HIDDEN, NONE, OVER, or AGAIN if the trouble came back as later_incident_id.';

grant select on incident_restaurants to vitrina_staff;
