create view restaurant.taken_slug as
select k.slug from restaurant.known_slug as k
union all
select s.slug from restaurant.reserved_slug as s;

comment on view restaurant.taken_slug is 'The slugs that a new restaurant cannot be given.';
