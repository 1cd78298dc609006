create table restaurant.former_slug (
    slug text primary key,
    restaurant_id bigint not null references restaurant.restaurant (id) on delete cascade
);
create index former_slug_restaurant_idx on restaurant.former_slug (restaurant_id);
comment on table restaurant.former_slug is 'Slugs that no restaurant has now, kept for printed links.';
alter table restaurant.former_slug enable row level security;

-- The audit log remembers earlier renames. A slug goes to the last restaurant that gave it up.
insert into restaurant.former_slug (slug, restaurant_id)
select distinct on (a.diff #>> '{slug,before}')
    a.diff #>> '{slug,before}' as slug,
    r.id
from platform.audit_log as a
inner join restaurant.restaurant as r on a.entity_id = r.id::text
where
    a.entity_type = 'restaurant.restaurant'
    and a.diff #>> '{slug,before}' not in (select o.slug from restaurant.restaurant as o)
order by a.diff #>> '{slug,before}' asc, a.id desc;
