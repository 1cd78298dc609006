create view restaurant.public_restaurant as
select
    r.id,
    r.slug,
    r.name,
    r.address,
    r.latitude,
    r.longitude,
    r.currency,
    r.timezone,
    r.city,
    r.phone
from restaurant.restaurant as r
inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
inner join franchise.legal_entity as e on c.legal_entity_id = e.id
inner join franchise.franchisee as f on e.franchisee_id = f.id
where r.status = 'ACTIVE' and f.status = 'ACTIVE';

comment on view restaurant.public_restaurant is
'The restaurants that the storefront shows: active ones of franchisees that are not disabled.';
