create function restore_refused_item(incident_id bigint, restaurant_id bigint)
returns void
language sql
as $$
    select platform.require('availability.write');
    select catalog.restore_refused_item(
        platform.visible('catalog.binding_incident', incident_id),
        platform.visible('restaurant.restaurant', restaurant_id)
    );
$$;

comment on function restore_refused_item is
'Puts the dish or modifier of an ORDER_REJECTED incident back on sale in one restaurant.';

grant execute on function restore_refused_item to vitrina_staff;
