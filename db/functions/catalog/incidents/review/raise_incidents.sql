create function catalog.raise_incidents(of_restaurant bigint, causes catalog.incident_cause[])
returns bigint[]
language sql
as $$
    insert into catalog.binding_incident (
        cause, type, severity, subject, product_id, variant_id, option_id, iiko_item_id, detected_by_run_id
    )
    select distinct on (c.key) c.key, c.type, catalog.incident_severity(c.type),
        coalesce(p.name, (c.item).subject),
        (c.item).product_id, (c.item).variant_id, (c.item).option_id, (c.item).item_id, (c.item).run_id
    from unnest(causes) c
    left join catalog.product p
        on p.id = (c.item).product_id and c.type in ('NAME_CHANGED', 'DESCRIPTION_CHANGED')
    where catalog.incident_of_cause(of_restaurant, c.key) is null
    order by c.key, (c.item).variant_id;

    with listed as (
        insert into catalog.incident_restaurant as x (incident_id, restaurant_id, type, details, since)
        select distinct on (i.id) i.id, of_restaurant, c.type, c.details, c.since
        from unnest(causes) c, catalog.incident_of_cause(of_restaurant, c.key) i (id)
        order by i.id, (c.item).variant_id
        on conflict (incident_id, restaurant_id) do update
        set (type, details, cleared_at) = (excluded.type, excluded.details, null)
        where (x.type, x.details, x.cleared_at) is distinct from (excluded.type, excluded.details, null)
        returning x.incident_id
    )
    select array(select l.incident_id from listed l);
$$;

comment on function catalog.raise_incidents is
'Lists a restaurant under the incident of each cause, and gives the incidents that changed.';
