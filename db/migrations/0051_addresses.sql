alter table restaurant.restaurant add column city text, add column phone text;

create function restaurant.city_in(address text)
returns text
language sql immutable
return coalesce(
    btrim(substring(address from '(?i)(?:^|,)\s*(?:г\.|г |город )\s*([[:alpha:] -]+)(?:,|$)')),
    -- Unmarked, it is what comes before a street and a house.
    (
        select btrim(part)
        from
            substring(
                address from '^(?:\s*(?:\d{6}|Россия|РФ)\s*,)*([[:alpha:] -]+),[^,]*[[:alpha:]]{4}[^,]*[, ]'
            ) as part
        where
            part !~* '\m(ул|улица|пр|проспект|пер|переулок|ш|шоссе|проезд|бульвар|наб|набережная|пл|площадь)\M'
            and part !~* '\m(обл|область|край|респ|республика|тц|трц|россия|рф)\M'
    )
);

comment on function restaurant.city_in is 'The city that an address names plainly, or null.';

update restaurant.restaurant set city = restaurant.city_in(address);
