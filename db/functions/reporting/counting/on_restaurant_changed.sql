create function reporting.on_restaurant_changed()
returns void
language sql
as $$
    select platform.publish('sales_outdated') where exists (
        select from reporting.moved_restaurant m
        join reporting.counted_restaurant c on c.restaurant_id = m.restaurant_id
    );
$$;

comment on function reporting.on_restaurant_changed is
'Has the tally updated if a restaurant that it knows has another time zone or franchisee.';
