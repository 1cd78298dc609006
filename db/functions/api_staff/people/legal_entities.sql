create view legal_entities with (security_invoker) as
select
    e.id,
    e.version,
    e.franchisee_id,
    e.name,
    e.inn,
    e.kpp,
    e.ogrn,
    e.legal_address,
    c.id as connection_id,
    c.name as connection,
    c.menu_api,
    c.price_category_id,
    s.price_categories,
    (
        select count(*) from restaurant.restaurant as r
        where r.iiko_connection_id = c.id
    ) as restaurants,
    not exists (
        select from restaurant.restaurant as r
        where r.iiko_connection_id = c.id and r.status <> 'DRAFT'
    ) as is_key_removable
from franchise.legal_entity as e
left join franchise.iiko_connection as c on e.id = c.legal_entity_id
left join iiko_import.connection_state as s on c.id = s.connection_id
where platform.require('franchise.read')
order by e.id;

comment on view legal_entities is 'Legal entities, with their requisites and iiko connection.';

grant select on legal_entities to vitrina_staff;
