create view franchisees with (security_invoker) as
select
    f.id,
    f.version,
    f.name,
    f.status,
    f.created_at,
    array(
        select e.name from franchise.legal_entity as e
        where e.franchisee_id = f.id
        order by e.id
    ) as legal_entities,
    (
        select count(*) from franchise.connection_owner as o
        inner join restaurant.restaurant as r on o.connection_id = r.iiko_connection_id
        where o.franchisee_id = f.id and r.status = 'ACTIVE'
    ) as active_restaurants
from franchise.franchisee as f
where platform.require('franchise.read')
order by f.id;

comment on view franchisees is 'Franchisees. A franchisee sees only itself.';

grant select on franchisees to vitrina_staff;
