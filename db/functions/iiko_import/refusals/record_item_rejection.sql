create function iiko_import.record_item_rejection(
    of_restaurant bigint, dish_ids bigint[], modifier_ids uuid[]
)
returns void
language sql
as $$
    select iiko_import.request_job(r.iiko_connection_id, 'MENU', 'WEBHOOK', array[r.id], '5 seconds')
    from restaurant.restaurant r where r.id = of_restaurant;
    select from iiko_import.menu_state m where m.restaurant_id = of_restaurant for no key update;

    update iiko_import.imported_dish d set rejected_at = now()
    where d.restaurant_id = of_restaurant and d.id = any(dish_ids)
        and (d.state = 'OK' or d.rejected_at is null);

    update iiko_import.imported_dish_modifier o set rejected_at = now()
    from iiko_import.imported_modifier m
    where m.id = o.imported_modifier_id and m.restaurant_id = of_restaurant
        and m.modifier_id = any(modifier_ids) and (o.state = 'OK' or o.rejected_at is null);
$$;

comment on function iiko_import.record_item_rejection is
'Ends selling these from their last good state, and asks for the menu, which is evidently out of date.';
