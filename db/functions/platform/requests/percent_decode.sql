create function platform.percent_decode(encoded text)
returns text
language sql immutable
as $$
    select convert_from(string_agg(
        coalesce(decode(replace(m.part[1], '%', ''), 'hex'), convert_to(m.part[2], 'utf8')),
        '' order by m.place
    ), 'utf8')
    from regexp_matches(encoded, '((?:%[0-9a-fA-F]{2})+)|([^%]+|%)', 'g') with ordinality m (part, place);
$$;

comment on function platform.percent_decode is 'Reads the %XX of an address as UTF-8. A stray % stays.';
