create view restaurants with (security_invoker) as
select
    r.id,
    o.franchisee_id,
    o.legal_entity_id,
    r.slug,
    r.name,
    r.address,
    r.latitude,
    r.longitude,
    r.currency,
    r.timezone,
    r.status,
    r.status = 'ACTIVE' and o.is_active as is_public,
    r.closed_at,
    r.close_reason,
    r.iiko_organization_id as organization_id,
    r.iiko_external_menu_id as menu_id,
    r.iiko_terminal_group_id as terminal_group_id,
    s.menu_at as menu_synced_at,
    s.stop_list_at as stop_list_synced_at,
    s.ok as ok_dishes,
    s.invalid as invalid_dishes,
    s.missing as missing_dishes,
    s.stopped as stopped_items
from restaurant.restaurant as r
inner join franchise.connection_owner as o on r.iiko_connection_id = o.connection_id
inner join iiko_import.restaurant_status as s on r.id = s.id
where platform.require('restaurant.read')
order by r.id;

comment on view restaurants is 'Restaurants, with their set-up and freshness.';

grant select on restaurants to vitrina_staff;
