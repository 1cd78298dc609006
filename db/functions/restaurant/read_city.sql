create function restaurant.read_city(of_restaurant bigint, typed text)
returns text
language sql stable
as $$
    select coalesce(
        (
            select min(r.city) from restaurant.public_restaurant r
            where r.id <> of_restaurant
                and replace(lower(r.city), 'ё', 'е') = replace(lower(bare), 'ё', 'е')
        ),
        upper(left(bare, 1)) || substr(bare, 2)
    )
    from regexp_replace(regexp_replace(typed, '\s+', ' ', 'g'), '^(г\.|г |город ) ?(?=.)', '', 'i') bare;
$$;

comment on function restaurant.read_city is
'A city as the other restaurants there spell it, so that guests see them in one list.';

grant execute on function restaurant.read_city to vitrina_staff;
