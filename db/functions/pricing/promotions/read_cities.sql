create function pricing.read_cities(stored pricing.promotion, typed jsonb)
returns text[]
language sql stable
as $$
    select array_agg(distinct case
        when known is not null then known
        else platform.invalid('cities', 'INVALID_VALUE.unknown_city', jsonb_build_object('city', city))::text
    end)
    from jsonb_path_query(typed, 'lax $[*] ? (@ != null)') entry, btrim(entry #>> '{}') city, lateral (
        select min(c.name) from (
            select p.city from pricing.place p where p.franchisee_id = stored.franchisee_id is not false
            union all
            select unnest(stored.cities)
        ) c (name)
        where catalog.fold_text(c.name) = catalog.fold_text(city)
    ) k (known);
$$;

comment on function pricing.read_cities is 'Typed cities as the restaurants spell them. Each must have one.';
