create function storefront.on_tick()
returns void
language sql
as $$
    select storefront.set_alarm(p.restaurant_id, p.changes_at)
    from storefront.price_list p join restaurant.public_restaurant r on r.id = p.restaurant_id
    where p.changes_at is not null;
$$;

comment on function storefront.on_tick is 'Queues the rebuilds that the clock is about to need.';
