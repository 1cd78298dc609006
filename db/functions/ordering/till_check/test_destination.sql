create function ordering.test_destination(of_restaurant bigint, place jsonb, out destination ordering.contact)
language plpgsql stable
as $$
begin
    select place, s.id, case d.address_format
        when 'LINE' then jsonb_build_object('line1', left(coalesce(r.address, r.name), 250))
        else jsonb_build_object(
            'city', coalesce(s.city, r.city, 'Москва'), 'street', coalesce(s.name, 'Тестовая'), 'house', '1'
        )
    end
    into destination.coordinates, destination.street_id, destination.address
    from restaurant.restaurant r
    join iiko_import.delivery_terms d on d.restaurant_id = r.id
    left join iiko_import.street s on s.restaurant_id = r.id and s.name ~ '[[:alpha:]]'
    where r.id = of_restaurant
    order by strpos(lower(r.address), lower(s.name)) > 0 desc, s.name limit 1;
end;
$$;

comment on function ordering.test_destination is
'An address that a till will take, near the restaurant''s own if iiko knows that street, at a given point.';
