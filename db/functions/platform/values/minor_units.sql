create function platform.minor_units(price numeric)
returns bigint
language sql immutable
return (price * 100)::bigint;

comment on function platform.minor_units is 'A price in kopecks, or its currency''s hundredths.';

grant execute on function platform.minor_units to vitrina_staff;
