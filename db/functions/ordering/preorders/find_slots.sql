create function ordering.find_slots(
    of_restaurant bigint, service text, address jsonb, asked_at timestamptz, only_at timestamptz default null
)
returns table (due_at timestamptz, is_full boolean)
language plpgsql stable
as $$
declare
    zone text := (select coalesce(r.timezone, 'UTC') from restaurant.restaurant r where r.id = of_restaurant);
    s ordering.restaurant_setting
        := (select x from ordering.restaurant_setting x where x.restaurant_id = of_restaurant);
    working tstzmultirange := catalog.open_times(s.hours, zone);
    moments timestamptz[] := array(
        select m from generate_series(
            date_bin('15 minutes', asked_at, 'epoch'),
            timezone(zone, (timezone(zone, now())::date + s.preorder_days)::timestamp) - interval '1 minute',
            '15 minutes'
        ) m
        where m = coalesce(only_at, m) and m > asked_at + make_interval(mins => s.lead_minutes)
    );
begin
    working := working * tstzmultirange(tstzrange(greatest(
        asked_at, s.paused_until,
        -- A till that is silent in working hours is broken, and may not be back soon.
        case when working @> now() and exists (
            select from iiko_import.silent_till t where t.restaurant_id = of_restaurant
        ) then asked_at + interval '2 hours' end
    ), null));

    return query
    select h.moment, case when s.slot_cap is null then false else s.slot_cap <= (
        select count(*) from ordering."order" o
        where (o.restaurant_id, o.due_at) = (of_restaurant, h.moment) and ordering.takes_kitchen(o)
    ) end
    from ordering.handover_minutes(of_restaurant, service, address, moments) h
    where working @> tstzrange(h.moment - make_interval(mins => h.minutes), h.moment, '[]');
end;
$$;

comment on function ordering.find_slots is
'The quarters of an hour at which an order can be handed over, with all its making in working hours.';
