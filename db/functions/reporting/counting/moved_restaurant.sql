create view reporting.moved_restaurant as
select
    restaurant_id,
    franchisee_id,
    timezone
from reporting.restaurants
except
select
    restaurant_id,
    franchisee_id,
    timezone
from reporting.counted_restaurant;

comment on view reporting.moved_restaurant is
'Restaurants that are new, or have another time zone or franchisee.';
