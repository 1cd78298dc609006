create function catalog.is_lost_again(incident catalog.binding_incident, of_restaurant bigint)
returns boolean
language sql stable
as $$
    select incident.cause like 'MISSING %' and exists (
        select from catalog.resolved_variant r
        join catalog.product_variant v on v.id = r.variant_id and v.enabled
        join catalog.product p on p.id = v.product_id and p.status = 'PUBLISHED'
        where (r.restaurant_id, r.variant_id) = (of_restaurant, incident.variant_id) and r.state = 'MISSING'
        union all
        select from catalog.option_iiko_binding b
        join catalog.option o on o.id = b.option_id and o.enabled
        join iiko_import.modifier m on (m.restaurant_id, m.modifier_id) = (of_restaurant, b.modifier_id)
        where (b.option_id, b.modifier_id) = (incident.option_id, incident.iiko_item_id)
            and b.replaced_by is null and m.state = 'MISSING' and incident.resolution = 'REBOUND'
    ) and exists (select from restaurant.public_restaurant r where r.id = of_restaurant);
$$;

comment on function catalog.is_lost_again is
'Whether a restaurant lacks an incident''s dish or modifier now, as after an undo not yet reviewed.';

grant execute on function catalog.is_lost_again to vitrina_staff;
