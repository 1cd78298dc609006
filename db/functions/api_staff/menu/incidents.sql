-- A franchisee sees an incident as it stands in its own restaurants.
create view incidents with (security_invoker) as
select
    i.id,
    i.own_type as type,
    i.severity,
    case when i.status = 'OPEN' and i.cleared_at is not null then 'RESOLVED' else i.status end as status,
    i.subject,
    i.product_id,
    i.variant_id,
    i.option_id,
    (i.details ->> 'item_id')::uuid as item_id,
    array(
        select x.restaurant_id from catalog.incident_restaurant as x
        where x.incident_id = i.id and (x.cleared_at is null or i.ended_at is not null)
        order by x.restaurant_id
    ) as restaurant_ids,
    i.details || jsonb_build_object('candidates', catalog.incident_candidates(i.id)) || case
        when i.own_type = 'DESCRIPTION_CHANGED' then catalog.incident_texts(i.id) else '{}'
    end as details,
    i.detected_at,
    case when platform.is_in_scope(null) then i.detected_by_run_id end as detected_by_run_id,
    i.resolution,
    i.resolved_at,
    i.note,
    case when platform.is_in_scope(null) then i.resolved_by end as resolved_by,
    array_position(array['INFO', 'WARNING', 'CRITICAL'], i.severity) as urgency,
    (
        select p.name from catalog.product as p
        where p.id = i.product_id
    ) as product,
    catalog.describe_item(
        i.product_id is null, (i.details ->> 'item_id')::uuid, (i.details ->> 'size_id')::uuid,
        i.restaurant_id
    ) as item
-- Ordered in a subquery, so that the costly columns are made only for the rows of a page.
from (
    select
        b.*,
        own.restaurant_id,
        own.type as own_type,
        own.details,
        own.cleared_at
    from catalog.binding_incident as b
    cross join
        lateral (
            select x.* from catalog.incident_restaurant as x
            where x.incident_id = b.id
            order by
                x.cleared_at desc nulls first, x.type <> b.type asc, x.details ? 'stand_in' desc,
                x.restaurant_id asc
            limit 1
        ) as own
    where platform.require('availability.read')
    order by b.id desc
) as i;

comment on view incidents is
'Incidents, newest first: one for each cause, with its restaurants and any candidates. "details" holds '
'the "candidates", each with a reason (SAME_SKU or SAME_NAME_AND_GROUP) and a confidence, the "stand_in", '
'or the old and new "descriptions". "item" is the dish or modifier as iiko last gave it. The type is '
'ITEM_MISSING, SIZE_MISSING, POSSIBLE_REPLACEMENT (either, once it has candidates), PRICE_GONE, '
'PRICE_CONFLICT, ITEM_INVALID, ORDER_REJECTED, PRICE_JUMP, NAME_CHANGED, DESCRIPTION_CHANGED or '
'ITEM_RESTORED. The resolution is ITEM_RETURNED, CAUSE_GONE, VARIANT_DISABLED, OPTION_DISABLED, '
'PRODUCT_UNPUBLISHED, REBOUND, NAME_ACCEPTED, TEXT_REVISED, PUT_BACK_ON_SALE or, after a dismissal, '
'IGNORED.';

grant select on incidents to vitrina_staff;
