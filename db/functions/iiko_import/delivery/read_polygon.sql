create function iiko_import.read_polygon(coordinates jsonb)
returns polygon
language sql immutable
as $$
    select case when count(*) >= 3 and count(*) = count(corner)
        then string_agg(corner, ',' order by c.number)::polygon
    end
    from jsonb_array_elements(coordinates) with ordinality c (item, number), lateral (
        -- jsonb orders by type first, so only numbers are in these ranges.
        select case when c.item -> 'longitude' between '-180' and '180'
                and c.item -> 'latitude' between '-90' and '90'
            then format(
                '(%s,%s)', round((c.item -> 'longitude')::numeric, 9),
                round((c.item -> 'latitude')::numeric, 9)
            )
        end
    ) p (corner);
$$;

comment on function iiko_import.read_polygon is 'A zone''s outline, or null if it has none that makes sense.';
