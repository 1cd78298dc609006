create view pricing.place as
select
    r.id,
    r.city,
    e.franchisee_id
from restaurant.restaurant as r
inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
inner join franchise.legal_entity as e on c.legal_entity_id = e.id;

comment on view pricing.place is 'What a promotion may choose restaurants by.';
