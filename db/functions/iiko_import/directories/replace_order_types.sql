create function iiko_import.replace_order_types(place restaurant.restaurant, listed jsonb)
returns void
language sql
as $$
    delete from iiko_import.order_type t where t.restaurant_id = place.id;

    insert into iiko_import.order_type (restaurant_id, id, name, service, is_default)
    select place.id, type_id, coalesce(iiko_import.json_text(entry -> 'name'), type_id::text),
        case entry ->> 'orderServiceType' when 'DeliveryPickUp' then 'PICKUP' else 'COURIER' end,
        entry -> 'isDefault' = 'true' is true
    from jsonb_array_elements(listed) wrapper,
        jsonb_array_elements(iiko_import.json_list(wrapper -> 'items')) entry,
        iiko_import.json_uuid(entry -> 'id') type_id
    where iiko_import.json_uuid(wrapper -> 'organizationId') = place.iiko_organization_id
        and type_id is not null and entry -> 'isDeleted' = 'true' is not true
        and entry ->> 'orderServiceType' in ('DeliveryPickUp', 'DeliveryByCourier')
    on conflict do nothing;
$$;

comment on function iiko_import.replace_order_types is 'Keeps the live order types for pickup and courier.';
