create function storefront.on_restaurant_changed(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint, with_prices => true);

comment on function storefront.on_restaurant_changed is 'Follows a restaurant''s details and menu.';
