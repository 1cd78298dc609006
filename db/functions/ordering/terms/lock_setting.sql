create function ordering.lock_setting(of_restaurant bigint)
returns ordering.restaurant_setting
language sql
as $$
    insert into ordering.restaurant_setting (restaurant_id) values (of_restaurant) on conflict do nothing;
    select * from ordering.restaurant_setting s where s.restaurant_id = of_restaurant for no key update;
$$;

comment on function ordering.lock_setting is
'A restaurant''s settings, made with the defaults if it has none.';
