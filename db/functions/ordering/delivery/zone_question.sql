create function ordering.zone_question(
    of_restaurant bigint, destination ordering.contact, subtotal numeric, due_at timestamptz
)
returns jsonb
language sql stable
as $$
    select jsonb_strip_nulls(jsonb_build_object(
        'organizationIds', array[r.iiko_organization_id], 'isCourierDelivery', true,
        'deliverySum', subtotal * 0.01, 'orderLocation', destination.coordinates,
        'deliveryDate', ordering.local_time(r.id, due_at),
        'deliveryAddress', case when a is not null then jsonb_build_object(
            'line1', a -> 'line1', 'city', a -> 'city', 'streetId', destination.street_id,
            'streetName', a -> 'street', 'house', a -> 'house', 'building', a -> 'building'
        ) end
    ))
    from restaurant.restaurant r, lateral (select destination.address) d (a)
    where r.id = of_restaurant;
$$;

comment on function ordering.zone_question is
'The request that asks iiko whether it allows a delivery. The subtotal is in minor units.';
