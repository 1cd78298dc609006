create view restaurants with (security_invoker) as
select
    listed.*,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = listed.id and d.state = 'OK'
    ) as ok_dishes,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = listed.id and d.state = 'INVALID'
    ) as invalid_dishes,
    (
        select count(*) from iiko_import.imported_dish as d
        where d.restaurant_id = listed.id and d.state = 'MISSING'
    ) as missing_dishes,
    (
        select count(*) from iiko_import.stop as x
        inner join restaurant.public_restaurant as p on x.restaurant_id = p.id
        where x.restaurant_id = listed.id and x.balance <= 0
    ) as stopped_items,
    (select restaurant.titles()) ->> listed.id::text as title
-- Ordered in a subquery, so that the costly columns are made only for the rows of a page.
from (
    select
        r.id,
        r.version,
        o.franchisee_id,
        o.legal_entity_id,
        r.slug,
        r.name,
        r.city,
        r.address,
        r.phone,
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
        menus.last_success_at as menu_synced_at,
        -- Subqueries, since weighing every order of so many joins took longer than reading the rows.
        (
            select x.last_success_at from iiko_import.sync_state as x
            where x.connection_id = o.connection_id and x.restaurant_id = r.id and x.job = 'STOP_LIST'
        ) as stop_list_synced_at,
        (
            select f.name from franchise.franchisee as f
            where f.id = o.franchisee_id
        ) as franchisee,
        (
            select e.name from franchise.legal_entity as e
            where e.id = o.legal_entity_id
        ) as legal_entity,
        (
            select m.name from iiko_import.external_menu as m
            where m.connection_id = o.connection_id and m.id = r.iiko_external_menu_id
        ) as menu,
        (
            select t.name from iiko_import.terminal_group as t
            where
                t.connection_id = o.connection_id and t.organization_id = r.iiko_organization_id
                and t.id = r.iiko_terminal_group_id
        ) as terminal_group,
        h.import_run_id as held_run_id,
        exists(
            select 1 from iiko_import.sync_state as x
            left join iiko_import.sync_run as j on x.running_run_id = j.id
            where
                x.connection_id = o.connection_id and x.restaurant_id = r.id
                and x.job in ('MENU', 'STOP_LIST')
                and r.status = 'ACTIVE' and o.is_active and 'MANUAL' in (x.trigger, j.trigger)
        ) as is_syncing,
        -- Uncorrelated, so each list is made once, and only if this column is asked for.
        case
            when r.status <> 'ACTIVE' or not o.is_active then null
            when h.import_run_id is not null then 'HELD'
            when r.id in (
                select x.restaurant_id from iiko_import.freshness as x
                where x.job in ('MENU', 'STOP_LIST') and x.is_stale
            ) then 'STALE'
            when r.id in (
                select x.restaurant_id from iiko_import.sync_state as x
                where x.job in ('MENU', 'STOP_LIST') and x.error_code is not null
            ) then 'FAILING'
            when menus.last_success_at is null then 'WAITING'
            else 'OK'
        end as sync_state
    from restaurant.restaurant as r
    inner join franchise.connection_owner as o on r.iiko_connection_id = o.connection_id
    inner join iiko_import.sync_state as menus
        on o.connection_id = menus.connection_id and r.id = menus.restaurant_id and menus.job = 'MENU'
    left join iiko_import.held_reply as h on r.id = h.restaurant_id
    where platform.require('restaurant.read')
    order by r.id
) as listed;

comment on view restaurants is
'Restaurants, with their set-up and freshness. A public one is OK, WAITING, FAILING, STALE or HELD.
The title is the name, with the address or slug where two share one.';

grant select on restaurants to vitrina_staff;
