create view api_storefront.restaurants as
select
    slug,
    name,
    address,
    latitude,
    longitude,
    currency,
    timezone
from restaurant.public_restaurant
order by id;

comment on view api_storefront.restaurants is 'The restaurants that are open to guests.';

grant select on api_storefront.restaurants to vitrina_anon;
