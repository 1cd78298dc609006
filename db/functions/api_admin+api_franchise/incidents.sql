create view incidents with (security_invoker) as
select
    i.id,
    i.type,
    i.severity,
    i.status,
    i.subject,
    i.product_id,
    i.variant_id,
    i.option_id,
    i.iiko_item_id as item_id,
    array(
        select x.restaurant_id from catalog.incident_restaurant as x
        where x.incident_id = i.id and (x.cleared_at is null or i.ended_at is not null)
        order by x.restaurant_id
    ) as restaurant_ids,
    (
        select x.details || jsonb_build_object('candidates', catalog.incident_candidates(i.id))
        from catalog.incident_restaurant as x
        where x.incident_id = i.id
        order by x.cleared_at desc nulls first, x.restaurant_id asc
        limit 1
    ) as details,
    i.detected_at,
    i.detected_by_run_id,
    i.resolution,
    i.resolved_at,
    i.note,
    case when platform.is_in_scope(null) then i.resolved_by end as resolved_by
from catalog.binding_incident as i
where platform.require('availability.read')
order by i.id desc;

comment on view incidents is
'Incidents, newest first: one for each cause, with its restaurants and any candidates.';

grant select on incidents to vitrina_staff;
