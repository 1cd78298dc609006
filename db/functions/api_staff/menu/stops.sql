create view stops with (security_invoker) as
select
    s.restaurant_id,
    (select restaurant.titles()) ->> s.restaurant_id::text as restaurant,
    s.item_id,
    s.size_id,
    iiko_import.item_name(s.restaurant_id, s.item_id) as name,
    iiko_import.size_name(s.restaurant_id, s.item_id, s.size_id) as size_name,
    s.balance,
    s.balance <= 0 as is_stopped,
    (
        select min(o.began_at) from iiko_import.open_stop as o
        where
            o.restaurant_id = s.restaurant_id and o.item_id = s.item_id
            and o.size_id is not distinct from s.size_id
    ) as began_at
-- Ordered in a subquery, so that the costly columns are made only for the rows of a page.
from (
    select * from iiko_import.stop
    -- iiko is not asked about a restaurant that is off the site, so its last list is not today's.
    where
        platform.require('restaurant.read')
        and restaurant_id in (select p.id from restaurant.public_restaurant as p)
    order by restaurant_id, item_id, size_id
) as s;

comment on view stops is 'Open restaurants'' stop lists now. A balance above 0 is what is left.';

grant select on stops to vitrina_staff;
