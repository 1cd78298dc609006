create function launch.read_time(field text, typed text, zone text)
returns timestamptz
language sql stable
as $$
    select case when isfinite(x.moment) is not false then x.moment
        else platform.invalid(field, 'INVALID_VALUE.not_a_day')::text::timestamptz end
    from catalog.read_date(field, typed) d,
        coalesce(d.moment, d.local_time at time zone coalesce(zone, 'UTC')) x (moment)
$$;

comment on function launch.read_time is
'A typed time as one moment. Without an offset, it is read in this zone.';
