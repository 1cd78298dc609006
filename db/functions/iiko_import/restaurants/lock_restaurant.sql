create function iiko_import.lock_restaurant(locked_id bigint)
returns restaurant.restaurant
language sql
as $$
    select iiko_import.lock_schedule(r.iiko_connection_id) from restaurant.restaurant r where r.id = locked_id;
    select * from restaurant.restaurant r where r.id = locked_id;
$$;

comment on function iiko_import.lock_restaurant is 'A restaurant, read under its connection''s lock.';
