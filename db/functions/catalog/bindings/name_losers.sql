create type catalog.loser as (restaurant_id bigint, restaurant_name text);

comment on type catalog.loser is 'A restaurant that an edit has left without a dish or an option.';

create function catalog.name_losers(restaurant_ids bigint[])
returns setof catalog.loser
language sql stable
as $$
    select lost.id, (select restaurant.titles()) ->> r.id::text
    from unnest(restaurant_ids) lost (id) left join restaurant.restaurant r on r.id = lost.id
    where r.status is distinct from 'CLOSED'
    order by lost.id;
$$;

comment on function catalog.name_losers is 'Names these restaurants, but for those closed for good.';
