create function pricing.week_minute(moment timestamptz, zone text)
returns integer
language sql stable
-- That day was a Monday.
return mod(floor(
    extract(epoch from (moment at time zone coalesce(zone, 'UTC')) - timestamp '0001-01-01') / 60
), 10080);

comment on function pricing.week_minute is 'The minutes since Monday''s midnight, in a time zone.';
