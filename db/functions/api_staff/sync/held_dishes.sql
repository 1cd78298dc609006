create view held_dishes with (security_invoker) as
select
    restaurant_id,
    import_run_id,
    dish_id,
    size_id,
    name,
    size_name,
    platform.minor_units(price) as price
from iiko_import.held_dish
where platform.require('restaurant.read')
order by restaurant_id, name, dish_id, size_id;

comment on view held_dishes is 'What each held import would take away.';

grant select on held_dishes to vitrina_staff;
