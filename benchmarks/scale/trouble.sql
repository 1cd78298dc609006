-- What a large chain has on any day. Every 20th restaurant lost one of ten dishes two hours ago.
update iiko_import.imported_dish d
set state = 'MISSING', problem_code = 'MISSING', problem_since = now() - interval '2 hours'
from (
    select o.dish_id, o.size_id, row_number() over (order by hashint8(o.id)) - 1 as place
    from iiko_import.imported_dish o where o.restaurant_id = 1
) lost
where d.restaurant_id % 20 = 0 and d.restaurant_id / 20 % 10 = lost.place
    and d.state = 'OK' and d.dish_id = lost.dish_id and d.size_id is not distinct from lost.size_id;
update iiko_import.menu_state set imported_at = array_fill(now(), '{10}') where restaurant_id % 20 = 0;

-- And iiko did not answer about every 50th.
update iiko_import.sync_state set error_code = 'TIMEOUT', error = '"iiko did not answer in time."'
where job = 'MENU' and restaurant_id % 50 = 0;
update iiko_import.import_run set status = 'FAILED', error_code = 'TIMEOUT', statistics = '{}'
where restaurant_id % 50 = 0 and started_at > now() - interval '1 hour';
