create function change_menu(
    restaurant_id bigint, menu_id text, version integer default null
)
returns void
language sql
as $$
    select platform.require('restaurant.write');
    select platform.guard_version('restaurant.restaurant', jsonb_build_object('id', restaurant_id), version);
    select iiko_import.set_menu(platform.visible('restaurant.restaurant', restaurant_id), menu_id);
$$;

comment on function change_menu is 'Switches the menu, purging what was imported from the old one.';

grant execute on function change_menu to vitrina_staff;
