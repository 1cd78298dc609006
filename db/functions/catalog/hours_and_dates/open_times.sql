create function catalog.open_times(hours jsonb, zone text, around timestamptz default now())
returns tstzmultirange
language plpgsql stable
as $$
begin
    -- Most have no hours, and this spares each of them the start of a query.
    if hours is null then
        return '{(,)}'::tstzmultirange;
    end if;
    return (
        select coalesce(range_agg(tstzrange(opens, greatest(opens, closes))), '{}')
        from jsonb_to_recordset(hours) period (days jsonb, "from" time, "to" time),
            coalesce(zone, 'UTC') z, generate_series(-8, 8) shift,
            cast((around at time zone z)::date + shift as date) local_day,
            -- A period that ends at or before its start runs into the next day.
            timezone(z, local_day + period."from") opens,
            timezone(z, local_day + (period."to" <= period."from")::integer + period."to") closes
        where period.days @> to_jsonb(extract(isodow from local_day))
    );
end;
$$;

comment on function catalog.open_times is 'When hours are open in a time zone, for a week either way.';

grant execute on function catalog.open_times to vitrina_staff;
