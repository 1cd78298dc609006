create function storefront.weekly_hours(times tstzmultirange, zone text, moment timestamptz default now())
returns jsonb
language sql stable
as $$
    with span as (
        select m.monday, tsrange(timezone(z, lower(r)), timezone(z, upper(r))) as local
        from coalesce(zone, 'UTC') z, date_trunc('week', timezone(z, moment)) m (monday), unnest(times) r
    ),
    -- A period lasts a day at most, so a longer span is cut at each midnight.
    period as (
        select s.monday, s.local from span s where upper(s.local) - lower(s.local) <= '1 day'
        union all
        select s.monday, s.local * tsrange(midnight, midnight + '1 day')
        from span s, generate_series(s.monday, s.monday + '6 days', '1 day') midnight
        where upper(s.local) - lower(s.local) > '1 day'
    ),
    listed as (
        select array_agg(extract(isodow from lower(p.local)) order by p.local) as days,
            to_char(lower(p.local), 'HH24:MI') as "from",
            case when upper(p.local)::time = '00:00' then '24:00'
                else to_char(upper(p.local), 'HH24:MI') end as "to"
        from period p where date_trunc('week', lower(p.local)) = p.monday
        group by 2, 3
    )
    select coalesce(jsonb_agg(to_jsonb(l) order by l.days[1], l."from"), '[]') from listed l;
$$;

comment on function storefront.weekly_hours is
'Bounded times that repeat weekly, written as hours: the reverse of catalog.open_times.';
