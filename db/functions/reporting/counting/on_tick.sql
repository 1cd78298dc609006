create function reporting.on_tick()
returns void
language sql
as $$
    select platform.publish('sales_outdated') where exists (select from reporting.changed_order);
    -- A legal entity can change hands without an event about its restaurants.
    select reporting.on_restaurant_changed();
    select reporting.request_estimates();
$$;

comment on function reporting.on_tick is
'Has the tally and the lost sales updated where something has changed.';
