create function storefront.is_unusual_price(price numeric, usual_price numeric, percent integer)
returns boolean
language sql immutable
return coalesce(abs(price - usual_price) * 100 > usual_price * percent, false);

comment on function storefront.is_unusual_price is
'Whether a price is further from the usual one than it may be.';

grant execute on function storefront.is_unusual_price to vitrina_admin;
