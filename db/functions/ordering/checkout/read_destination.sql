create function ordering.read_destination(of_restaurant bigint, typed jsonb, out destination ordering.contact)
language plpgsql stable
as $$
declare
    street iiko_import.street;
begin
    destination.address := ordering.read_address(of_restaurant, typed);
    destination.coordinates := pricing.read_position(typed);
    if destination.address ? 'street' then
        street := ordering.find_street(
            of_restaurant, destination.address ->> 'city', destination.address ->> 'street',
            is_located => destination.coordinates is not null
        );
        destination.street_id := street.id;
    end if;
    destination.address := destination.address || coalesce(destination.coordinates, '{}')
        || jsonb_strip_nulls(jsonb_build_object('city', street.city, 'street', street.name));
end;
$$;

comment on function ordering.read_destination is
'Where a courier goes: the address, its street and its point.';
