create function iiko_import.read_schedule(periods jsonb)
returns jsonb
language sql immutable strict
as $$
    with period as (
        select opens, closes, array(
            select day.number
            from unnest('{monday,tuesday,wednesday,thursday,friday,saturday,sunday}'::text[])
                with ordinality day (name, number)
            where coalesce(p -> 'days', 'null') in ('null', '[]') or lower(p ->> 'days') ~ day.name
        ) as days
        from jsonb_array_elements(periods) p,
            lpad(substring(p ->> 'from' from '^((?:[01]?\d|2[0-3]):[0-5]\d)(?::|$)'), 5, '0') opens,
            lpad(substring(p ->> 'to' from '^((?:[01]?\d|2[0-3]):[0-5]\d|24:00)(?::|$)'), 5, '0') closes
    )
    -- iiko's day ends at 23:59, which is not meant as a minute's break.
    select jsonb_agg(jsonb_build_object(
        'days', p.days, 'from', p.opens, 'to', replace(p.closes, '23:59', '24:00')
    ))
    from period p
    having bool_and(p.opens is not null and p.closes is not null and p.days <> '{}') and count(*) <= 50;
$$;

comment on function iiko_import.read_schedule is
'A category''s schedule as hours. One that cannot be read in full is null, and takes no dish off sale.';
