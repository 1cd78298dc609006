create view reporting.restaurants as
select
    r.id as restaurant_id,
    r.slug,
    r.name,
    r.city,
    r.status,
    r.currency,
    coalesce(r.timezone, 'UTC') as timezone,
    e.id as legal_entity_id,
    e.franchisee_id,
    r.iiko_organization_id
from restaurant.restaurant as r
inner join franchise.iiko_connection as c on r.iiko_connection_id = c.id
inner join franchise.legal_entity as e on c.legal_entity_id = e.id;

comment on view reporting.restaurants is 'Every restaurant, closed ones too.';
comment on column reporting.restaurants.status is 'DRAFT, ACTIVE, DISABLED or CLOSED.';
comment on column reporting.restaurants.timezone is 'The clock that its days and hours are told by.';

grant select on reporting.restaurants to vitrina_reporter;
