create view restaurant.known_slug as
select
    r.slug,
    r.id as restaurant_id
from restaurant.restaurant as r
union all
select
    f.slug,
    f.restaurant_id
from restaurant.former_slug as f;

comment on view restaurant.known_slug is 'Every slug that leads to a restaurant, former ones too.';
