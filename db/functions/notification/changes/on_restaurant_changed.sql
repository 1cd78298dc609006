create function notification.on_restaurant_changed(event jsonb)
returns void
language sql
as $$
    select notification.note_change('menu.changed', s.restaurant_id)
    from storefront.menu_snapshot s where s.restaurant_id = (event ->> 'restaurant_id')::bigint;
$$;

comment on function notification.on_restaurant_changed is
'A menu goes and comes back with its restaurant, while its snapshot stays the same.';
