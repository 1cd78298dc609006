create function customer.surroundings_of(in_city text)
returns jsonb
language sql stable
as $$
    select jsonb_build_array(jsonb_build_object(
        'lat', round(avg(r.latitude), 2), 'lon', round(avg(r.longitude), 2), 'radius_meters', 60000
    ))
    from restaurant.restaurant r
    where lower(r.city) = lower(btrim(left(in_city, 200))) and r.status = 'ACTIVE'
        and r.latitude is not null and r.longitude is not null
    having count(*) > 0;
$$;

comment on function customer.surroundings_of is
'A circle around a city''s restaurants, for DaData. Unlike its name, it takes in the suburbs.';
