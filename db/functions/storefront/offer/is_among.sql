create function storefront.is_among(places storefront.places, of_restaurant bigint, city text)
returns boolean
language sql immutable
return coalesce(city, '') = any(places.cities) or places.restaurants @> of_restaurant;

comment on function storefront.is_among is
'Whether a restaurant, whose city is given folded, is one of some places. Null if there are none.';
