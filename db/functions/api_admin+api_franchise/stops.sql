create view stops with (security_invoker) as
select
    restaurant_id,
    item_id,
    size_id,
    iiko_import.item_name(restaurant_id, item_id) as name,
    balance
from iiko_import.stop
where platform.require('restaurant.read')
order by restaurant_id, item_id, size_id;

comment on view stops is 'iiko''s stop lists now. A balance above 0 is what is left.';

grant select on stops to vitrina_staff;
