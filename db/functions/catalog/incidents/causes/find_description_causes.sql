create function catalog.find_description_causes(of_restaurant bigint, items catalog.sold_item[])
returns setof catalog.incident_cause
language sql stable
as $$
    with changed as materialized (
        select w.variant_id, w.checked, w.description from catalog.watched_description w
        where w.restaurant_id = of_restaurant and w.has_changed
    )
    select 'DESCRIPTION_CHANGED product ' || i.product_id, 'DESCRIPTION_CHANGED',
        (array_agg(i order by i.variant_id))[1], now(),
        jsonb_build_object('descriptions', jsonb_agg(
            jsonb_build_object('variant_id', i.variant_id, 'old', c.checked, 'new', c.description)
            order by i.variant_id
        ))
    from changed c join unnest(items) i on i.variant_id = c.variant_id
    group by i.product_id;
$$;

comment on function catalog.find_description_causes is
'The products whose text a person wrote, and whose description in iiko has changed since.';
