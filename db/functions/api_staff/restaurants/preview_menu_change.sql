create function preview_menu_change(restaurant_id bigint)
returns iiko_import.purge_preview
language sql stable
as $$
    select platform.require('restaurant.write'), platform.visible('restaurant.restaurant', restaurant_id);
    select * from iiko_import.purge_preview p where p.restaurant_id = preview_menu_change.restaurant_id;
$$;

comment on function preview_menu_change is 'What change_menu would delete. The catalog is never touched.';

grant execute on function preview_menu_change to vitrina_staff;
