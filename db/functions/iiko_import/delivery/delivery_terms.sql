create view iiko_import.delivery_terms as
select
    r.id as restaurant_id,
    t.has_types is true as is_fetched,
    c.refusal is not null as is_key_refused,
    case o.source_data ->> 'addressFormatType' when 'City' then 'LINE' else 'STREET' end as address_format,
    coalesce(o.source_data ->> 'deliveryServiceType', '') <> 'CourierOnly' as has_pickup,
    coalesce(o.source_data ->> 'deliveryServiceType', '') <> 'SelfServiceOnly' as has_courier,
    o.source_data -> 'isAnonymousGuestsAllowed' = 'true' is true as allows_one_time_guests,
    iiko_import.json_list(t.restrictions -> 'restrictions') <> '[]' as has_restrictions,
    t.restrictions -> 'addDeliveryServiceCost' = 'true' is true as charges_fees,
    case
        when t.restrictions -> 'useSameWorkTimeInterval' = 'true'
            then iiko_import.json_number(t.restrictions -> 'defaultFrom')
    end as from_minute,
    iiko_import.json_number(t.restrictions -> 'defaultTo') as to_minute,
    iiko_import.json_minutes(t.restrictions -> 'defaultSelfServiceDurationInMinutes') as pickup_minutes,
    iiko_import.json_minutes(t.restrictions -> 'defaultDeliveryDurationInMinutes') as courier_minutes
from restaurant.restaurant as r
inner join iiko_import.connection_state as c on r.iiko_connection_id = c.connection_id
left join iiko_import.organization as o
    on (r.iiko_connection_id, r.iiko_organization_id) = (o.connection_id, o.id)
left join iiko_import.order_terms as t on r.id = t.restaurant_id;

comment on view iiko_import.delivery_terms is
'For other modules: what iiko says of a restaurant''s orders, whatever the guest''s address.';
