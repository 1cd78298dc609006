create view iiko_import.restaurant_status with (security_invoker) as
select
    r.id,
    r.slug,
    r.name,
    r.status,
    k.id as connection_id,
    k.name as connection,
    menu.last_success_at as menu_at,
    stops.last_success_at as stop_list_at,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = r.id and d.state = 'OK'
    ) as ok,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = r.id and d.state = 'INVALID'
    ) as invalid,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = r.id and d.state = 'MISSING'
    ) as missing,
    (
        select count(*) from iiko_import.stop as s
        where s.restaurant_id = r.id and s.balance <= 0
    ) as stopped
from restaurant.restaurant as r
inner join franchise.iiko_connection as k on r.iiko_connection_id = k.id
inner join iiko_import.sync_state as menu
    on k.id = menu.connection_id and r.id = menu.restaurant_id and menu.job = 'MENU'
inner join iiko_import.sync_state as stops
    on k.id = stops.connection_id and r.id = stops.restaurant_id and stops.job = 'STOP_LIST';

comment on view iiko_import.restaurant_status is 'Each restaurant''s freshness and dish counts.';
