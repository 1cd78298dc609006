create view api_storefront.restaurants as
select
    r.slug,
    r.name,
    r.city,
    r.address,
    r.phone,
    r.latitude,
    r.longitude,
    r.currency,
    r.timezone,
    array(
        select f.slug from restaurant.former_slug as f
        where f.restaurant_id = r.id
        order by f.slug
    ) as former_slugs,
    (
        select franchise.seller(e.name, e.inn, e.ogrn, e.legal_address) from restaurant.restaurant as own
        inner join franchise.iiko_connection as c on own.iiko_connection_id = c.id
        inner join franchise.legal_entity as e on c.legal_entity_id = e.id
        where own.id = r.id
    ) as seller
from restaurant.public_restaurant as r
order by r.id;

comment on view api_storefront.restaurants is 'The restaurants that are open to guests.';

grant select on api_storefront.restaurants to vitrina_anon;
