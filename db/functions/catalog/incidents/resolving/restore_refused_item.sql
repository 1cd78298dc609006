create function catalog.restore_refused_item(of_incident bigint, of_restaurant bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    refused record;
    cleared bigint[];
begin
    select x.details ->> 'item_id' as item_id, x.details ->> 'name' as name,
        i.product_id is null as is_modifier
    into refused
    from catalog.incident_restaurant x join catalog.binding_incident i on i.id = x.incident_id
    where (x.incident_id, x.restaurant_id, x.type) = (of_incident, of_restaurant, 'ORDER_REJECTED')
        and x.cleared_at is null;
    if not found then
        perform platform.refuse(409, 'NOT_REFUSED.nothing_kept');
    end if;
    perform iiko_import.lift_item_rejection(of_restaurant, refused.is_modifier, refused.item_id::uuid);
    perform platform.record_action('UPDATE', 'restaurant.restaurant', of_restaurant::text, jsonb_build_object(
        'refused_item', jsonb_build_object('before', refused.name, 'after', null)
    ));

    -- Each size, and each product that sells the dish, has an incident of its own.
    perform catalog.lock_incidents();
    with gone as (
        update catalog.incident_restaurant x set cleared_at = now()
        from catalog.binding_incident i
        where (x.restaurant_id, x.type, x.details ->> 'item_id')
                = (of_restaurant, 'ORDER_REJECTED', refused.item_id)
            and x.cleared_at is null and i.id = x.incident_id and (i.product_id is null) = refused.is_modifier
        returning i.id
    )
    select array_agg(g.id) into cleared from gone g;
    perform catalog.close_cleared_incidents(cleared, 'PUT_BACK_ON_SALE');
    perform platform.publish(
        'prices_outdated', jsonb_build_object('restaurant_id', of_restaurant), 'urgent_events'
    );
end;
$$;

comment on function catalog.restore_refused_item is
'Puts what the till refused back on sale in one restaurant. A franchisee may, so it runs past row security.';

grant execute on function catalog.restore_refused_item to vitrina_staff;
