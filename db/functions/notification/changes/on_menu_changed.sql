create function notification.on_menu_changed(event jsonb)
returns void
language sql
return notification.note_change('menu.changed', (event ->> 'restaurant_id')::bigint);

comment on function notification.on_menu_changed is 'Tells receivers of a new menu.';
