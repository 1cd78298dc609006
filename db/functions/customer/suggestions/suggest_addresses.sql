create function customer.suggest_addresses(typed text, in_city text, spot jsonb)
returns jsonb
language plpgsql
as $$
declare
    guest_id bigint := case when customer.session_id() is not null then customer.current_guest_id() end;
    wanted text := lower(customer.tidy_text(left(typed, 250)));
    lookup customer.name_lookup;
begin
    if spot is not null then
        -- To about 10 m, so that a phone that has not moved asks the same.
        lookup := customer.look_up('geolocate/address', jsonb_build_object(
            'lat', round((spot -> 'latitude')::numeric, 4), 'lon', round((spot -> 'longitude')::numeric, 4),
            'radius_meters', 100, 'count', 5
        ), guest_id);
    elsif length(wanted) >= 3 and wanted ~ '[[:alpha:]]' and wanted !~ '@' then
        lookup := customer.look_up('suggest/address', jsonb_strip_nulls(jsonb_build_object(
            'query', wanted, 'count', 6, 'to_bound', '{"value": "house"}'::jsonb,
            'locations_geo', customer.surroundings_of(in_city)
        )), guest_id);
    else
        return '{"addresses": [], "is_pending": false, "is_available": true}'::jsonb;
    end if;
    return jsonb_build_object(
        'addresses', coalesce(lookup.addresses, '[]'), 'is_pending', customer.is_pending(lookup),
        'is_available', lookup.addresses is not null or customer.is_pending(lookup)
    );
end;
$$;

comment on function customer.suggest_addresses is
'Addresses that DaData gave for this text or around this position, or will shortly.';
