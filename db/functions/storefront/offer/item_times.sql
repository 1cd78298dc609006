create function storefront.item_times(item storefront.content_item, zone text)
returns tstzrange
language sql immutable
-- Each end is a range of its own, because a change of clocks can put two local times out of order.
return item.shown_during
* tstzrange(lower(item.local_during) at time zone coalesce(zone, 'UTC'), null)
* tstzrange(null, upper(item.local_during) at time zone coalesce(zone, 'UTC'));

comment on function storefront.item_times is 'When a grid item is shown in a time zone.';
