create view iiko_menus with (security_invoker) as
select
    r.id as restaurant_id,
    m.id,
    m.name
from restaurant.restaurant as r
inner join iiko_import.external_menu as m on r.iiko_connection_id = m.connection_id
where m.missing_since is null and platform.require('restaurant.read')
order by r.id, m.id;

comment on view iiko_menus is 'The menus that each restaurant can choose from.';

grant select on iiko_menus to vitrina_staff;
