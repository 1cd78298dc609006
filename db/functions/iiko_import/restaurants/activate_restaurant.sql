create function iiko_import.activate_restaurant(
    restaurant_id bigint, menu text default null, terminal text default null
)
returns restaurant.restaurant
language plpgsql security definer
set search_path = ''
as $$
declare
    target restaurant.restaurant;
begin
    perform iiko_import.set_menu(restaurant_id, menu);
    perform iiko_import.set_terminal_group(restaurant_id, terminal);
    update restaurant.restaurant r set status = 'ACTIVE' where r.id = restaurant_id
    returning * into target;
    perform franchise.require_active(target.iiko_connection_id);
    perform iiko_import.schedule_lane(target.iiko_connection_id, j.job)
    from iiko_import.job j where j.is_by_restaurant;
    perform iiko_import.extend_webhook_to_restaurant(target);
    return target;
end;
$$;

comment on function iiko_import.activate_restaurant is
'Chooses a restaurant''s menu and terminal group from what iiko lists, and starts importing.';

grant execute on function iiko_import.activate_restaurant to vitrina_staff;
