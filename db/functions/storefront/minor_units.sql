create function storefront.minor_units(price numeric)
returns bigint
language sql immutable
return (price * 100)::bigint;

comment on function storefront.minor_units is 'A price in kopecks, or its currency''s hundredths.';
