create type catalog.losing_restaurant as (restaurant_id bigint, restaurant_name text);

comment on type catalog.losing_restaurant is
'A restaurant that an edit has left without a dish or an option.';

create function catalog.name_losing_restaurants(restaurant_ids bigint[])
returns setof catalog.losing_restaurant
language sql stable
as $$
    select lost.id, (select restaurant.titles()) ->> r.id::text
    from unnest(restaurant_ids) lost (id) left join restaurant.restaurant r on r.id = lost.id
    where r.status is distinct from 'CLOSED'
    order by lost.id;
$$;

comment on function catalog.name_losing_restaurants is
'Names these restaurants, but for those closed for good.';

grant execute on function catalog.name_losing_restaurants to vitrina_admin;
