create function storefront.on_tick()
returns void
language sql
as $$
    select storefront.set_alarm(s.restaurant_id, s.changes_at)
    from storefront.menu_snapshot s join restaurant.public_restaurant r on r.id = s.restaurant_id
    where s.changes_at is not null;
$$;

comment on function storefront.on_tick is 'Queues the rebuilds that the clock is about to need.';
