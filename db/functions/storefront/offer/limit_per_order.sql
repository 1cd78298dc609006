create function storefront.limit_per_order(own_limit integer, from_price bigint)
returns integer
language sql immutable
return coalesce(own_limit, case when from_price = 0 then 5 end);

comment on function storefront.limit_per_order is
'The limit that a person gave a product. Without one, an order gets only a few of what costs nothing.';
