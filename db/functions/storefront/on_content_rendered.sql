create function storefront.on_content_rendered(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint, with_prices => false);

comment on function storefront.on_content_rendered is 'Puts new content into one snapshot.';
