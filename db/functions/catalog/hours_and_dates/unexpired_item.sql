create view catalog.unexpired_item with (security_invoker) as
select i.id
from catalog.grid_item as i
where
    (i.ends_at is null or i.ends_at > now())
    and (i.local_ends_at is null or i.local_ends_at > (
        select coalesce(min(now() at time zone coalesce(r.timezone, 'UTC')), now() at time zone 'UTC')
        from restaurant.public_restaurant as r
    ));

comment on view catalog.unexpired_item is 'Grid items whose end has yet to come in at least one restaurant.';

grant select on catalog.unexpired_item to vitrina_admin;
