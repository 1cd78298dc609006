create function activate_restaurant(
    restaurant_id bigint, menu_id text default null, terminal_group_id text default null
)
returns void
language plpgsql
as $$
declare
    chosen text := (select r.iiko_external_menu_id from restaurant.restaurant r where r.id = restaurant_id);
    opened restaurant.restaurant;
begin
    perform platform.require('restaurant.write'), platform.visible('restaurant.restaurant', restaurant_id);
    opened := iiko_import.activate_restaurant(restaurant_id, menu_id, terminal_group_id);
    if opened.iiko_external_menu_id <> chosen then
        perform platform.refuse(409, 'MENU_ALREADY_CHOSEN.use_change_menu', 'menu_id');
    end if;
end;
$$;

comment on function activate_restaurant is
'Opens a draft or disabled restaurant. An id may be left out if it is chosen, or is the only choice.';

grant execute on function activate_restaurant to vitrina_staff;
