create function storefront.on_stop_list_changed(event jsonb)
returns void
language sql
return storefront.rebuild((event ->> 'restaurant_id')::bigint);

comment on function storefront.on_stop_list_changed is
'Patches availability, from the content and prices that are already rendered.';
