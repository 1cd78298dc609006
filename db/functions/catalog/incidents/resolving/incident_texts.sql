create function catalog.incident_texts(of_incident bigint)
returns jsonb
language sql stable
as $$
    select jsonb_build_object(
        'descriptions', array(
            select jsonb_build_object(
                'old', d.old, 'new', d.new, 'variant_ids', array_agg(distinct d.variant_id)
            )
            from catalog.incident_restaurant x,
                jsonb_to_recordset(x.details -> 'descriptions') d (variant_id bigint, old text, new text)
            where x.incident_id = i.id and (x.cleared_at is null or not exists (
                select from catalog.incident_restaurant y where y.incident_id = i.id and y.cleared_at is null
            ))
            group by d.old, d.new order by count(*) desc, d.new, d.old
        ),
        'composition', p.composition, 'description', p.description, 'version', p.version
    )
    from catalog.binding_incident i left join catalog.product p on p.id = i.product_id
    where i.id = of_incident;
$$;

comment on function catalog.incident_texts is
'Each different change of description among an incident''s restaurants, and the product''s own text now.';

grant execute on function catalog.incident_texts to vitrina_staff;
