create function catalog.resolution_of(incident catalog.binding_incident)
returns text
language sql stable
as $$
    select case
        when incident.product_id is not null and v.enabled is not true then 'VARIANT_DISABLED'
        when p.status <> 'PUBLISHED' then 'PRODUCT_UNPUBLISHED'
        when incident.product_id is null and o.enabled is not true then 'OPTION_DISABLED'
        when incident.cause not like 'MISSING %' then 'CAUSE_GONE'
        when exists (
            select from catalog.incident_restaurant x
            where x.incident_id = incident.id and x.cleared_at = now() and exists (
                select from iiko_import.dish d
                where (d.restaurant_id, d.dish_id) = (x.restaurant_id, (x.details ->> 'item_id')::uuid)
                    and d.size_id is not distinct from (x.details ->> 'size_id')::uuid and d.state = 'OK'
                union all
                select from iiko_import.modifier m
                where (m.restaurant_id, m.modifier_id) = (x.restaurant_id, incident.iiko_item_id)
                    and m.state = 'OK' and incident.product_id is null
            )
        ) then 'ITEM_RETURNED'
        when exists (
            select from catalog.rebinding r
            where (r.variant_id = incident.variant_id or r.option_id = incident.option_id)
                and r.created_at >= incident.detected_at and r.undone_at is null
        ) then 'REBOUND'
        else 'CAUSE_GONE'
    end
    from (select) one
    left join catalog.product p on p.id = incident.product_id
    left join catalog.product_variant v on v.id = incident.variant_id
    left join catalog.option o on o.id = incident.option_id;
$$;

comment on function catalog.resolution_of is 'Why an incident has just closed by itself.';

grant execute on function catalog.resolution_of to vitrina_admin;
