create function catalog.record_item_restored(closed_id bigint)
returns void
language sql
as $$
    with noted as (
        insert into catalog.binding_incident (
            cause, type, severity, status, subject, product_id, variant_id, option_id, iiko_item_id,
            ended_at, resolution, resolved_at
        )
        select i.cause, 'ITEM_RESTORED', catalog.incident_severity('ITEM_RESTORED'), 'RESOLVED', i.subject,
            i.product_id, i.variant_id, i.option_id, i.iiko_item_id, now(), i.resolution, now()
        from catalog.binding_incident i where i.id = closed_id
        returning id
    ),
    listed as (
        insert into catalog.incident_restaurant (incident_id, restaurant_id, type, details, since, cleared_at)
        select n.id, x.restaurant_id, 'ITEM_RESTORED', x.details - 'candidates', x.cleared_at, now()
        from noted n, catalog.incident_restaurant x where x.incident_id = closed_id
    )
    select platform.publish('incident_raised', jsonb_build_object('incident_id', n.id)) from noted n;
$$;

comment on function catalog.record_item_restored is
'Tells of a dish that came back. It asks for nothing, so it is closed.';

grant execute on function catalog.record_item_restored to vitrina_admin;
