create view restaurant.public_restaurant as
select
    id,
    slug,
    name,
    address,
    latitude,
    longitude,
    currency,
    timezone
from restaurant.restaurant
where status = 'ACTIVE';

comment on view restaurant.public_restaurant is 'The restaurants that the storefront shows.';
