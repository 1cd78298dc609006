create function ordering.address_fields(of_restaurant bigint, address_format text)
returns table (name text, is_required boolean, max_length integer)
language sql stable
as $$
    select f.name, f.is_required, f.max_length
    from (values
        (1, 'LINE', 'line1', true, 250),
        (2, 'STREET', 'city',
            not exists (select from iiko_import.street s where s.restaurant_id = of_restaurant), 60),
        (3, 'STREET', 'street', true, 60),
        (4, 'STREET', 'house', true, 10),
        (5, 'STREET', 'building', false, 10),
        (6, null, 'flat', false, 10),
        (7, null, 'entrance', false, 10),
        (8, null, 'floor', false, 10),
        (9, null, 'doorphone', false, 10)
    ) f (position, format, name, is_required, max_length)
    where coalesce(f.format = address_format, true)
    order by f.position;
$$;

comment on function ordering.address_fields is 'What an address holds in a restaurant, with iiko''s limits.';
