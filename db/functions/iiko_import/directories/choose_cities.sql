create function iiko_import.choose_cities(job_id bigint, listed uuid[])
returns table (id uuid, needs_streets boolean)
language sql stable
as $$
    with city as (
        select c.id, c.id = iiko_import.json_uuid(o.source_data -> 'defaultDeliveryCityId') as is_default,
            iiko_import.json_list(o.source_data -> 'deliveryCityIds') ? c.id::text as is_named
        from unnest(listed) c (id), iiko_import.job_restaurants(job_id) r
        left join iiko_import.organization o
            on (o.connection_id, o.id) = (r.iiko_connection_id, r.iiko_organization_id)
    )
    select c.id,
        (c.is_default or c.is_named) is true or not exists (select from city where is_default or is_named)
    from city c
    -- Most organizations name only a default city, which does not forbid the others.
    where c.is_default or c.is_named or not exists (select from city where is_named);
$$;

comment on function iiko_import.choose_cities is
'Of the cities that iiko lists for the whole chain, those where a job''s restaurant may deliver.';
