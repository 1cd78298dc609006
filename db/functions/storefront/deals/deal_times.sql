create function storefront.deal_times(of_restaurant bigint, moment timestamptz)
returns table (deal storefront.deal, times tstzmultirange)
language sql stable
as $$
    select d, catalog.open_times(d.hours, r.timezone, moment) * multirange(
        d.during * tstzrange(lower(d.local_during) at time zone coalesce(r.timezone, 'UTC'), null)
            * tstzrange(null, upper(d.local_during) at time zone coalesce(r.timezone, 'UTC'))
    )
    from storefront.current_deals() d, restaurant.restaurant r
    where r.id = of_restaurant and of_restaurant = any(d.restaurant_ids);
$$;

comment on function storefront.deal_times is 'A restaurant''s deals, and when each holds around a moment.';
