create function storefront.on_hiding_changed(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint);

comment on function storefront.on_hiding_changed is 'Follows a product hidden or shown in one restaurant.';
