create function reporting.restaurants_with_currency(asked reporting.scope)
returns bigint[]
language sql stable
as $$
    select array(
        select r.id from restaurant.restaurant r
        where r.id = any(asked.restaurant_ids) and r.currency = asked.currency
    );
$$;

comment on function reporting.restaurants_with_currency is 'The restaurants whose losses a report adds up.';

grant execute on function reporting.restaurants_with_currency to vitrina_staff;
