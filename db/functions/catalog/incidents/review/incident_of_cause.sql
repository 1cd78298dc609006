create function catalog.incident_of_cause(of_restaurant bigint, cause_key text)
returns bigint
language sql stable
as $$
    select coalesce(
        (
            select i.id
            from catalog.incident_restaurant x join catalog.binding_incident i on i.id = x.incident_id
            where x.restaurant_id = of_restaurant and x.cleared_at is null and i.cause = cause_key
        ),
        (select i.id from catalog.binding_incident i where i.cause = cause_key and i.status = 'OPEN')
    );
$$;

comment on function catalog.incident_of_cause is
'The incident that lists a restaurant for a cause, or else the open one: nobody joins a dismissed one.';
