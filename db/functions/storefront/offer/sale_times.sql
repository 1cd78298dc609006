create function storefront.sale_times(days daterange, zone text)
returns tstzrange
language sql immutable
return tstzrange(
    lower(days)::timestamp at time zone coalesce(zone, 'UTC'),
    upper(days)::timestamp at time zone coalesce(zone, 'UTC')
);

comment on function storefront.sale_times is 'A product''s days of sale in a time zone.';
