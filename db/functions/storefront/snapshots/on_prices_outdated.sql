create function storefront.on_prices_outdated(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint, with_prices => true);

comment on function storefront.on_prices_outdated is 'Follows a setting or an upgrade.';
