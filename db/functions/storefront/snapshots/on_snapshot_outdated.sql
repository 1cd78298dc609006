create function storefront.on_snapshot_outdated(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint);

comment on function storefront.on_snapshot_outdated is 'Follows new content, or the clock.';
