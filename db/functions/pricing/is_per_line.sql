create function pricing.is_per_line(sold_by catalog.sold_by, option storefront.offered_option)
returns boolean
language sql immutable
return (sold_by).unit is not null and (option).is_independent is true;

comment on function pricing.is_per_line is
'Whether an option is counted once for its line. A line of pieces is sent as an item for each piece instead.';
