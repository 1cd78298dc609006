create function storefront.announce_to_all(topic text)
returns void
language sql
as $$
    select platform.publish(topic, jsonb_build_object('restaurant_id', r.id))
    from restaurant.public_restaurant r order by r.id;
$$;

comment on function storefront.announce_to_all is
'An event for each restaurant, so that rebuilds commit one by one and stops get in between.';
