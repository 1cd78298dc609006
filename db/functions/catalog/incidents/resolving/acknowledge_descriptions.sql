create function catalog.acknowledge_descriptions(incident_ids bigint[])
returns void
language sql
as $$
    with acknowledged as (
        update catalog.incident_restaurant x set cleared_at = now()
        where x.incident_id = any(incident_ids) and x.cleared_at is null and x.type = 'DESCRIPTION_CHANGED'
        returning x.restaurant_id, x.details
    )
    update catalog.checked_description c set description = d.new
    from acknowledged a, jsonb_to_recordset(a.details -> 'descriptions') d (variant_id bigint, new text)
    where (c.restaurant_id, c.variant_id) = (a.restaurant_id, d.variant_id);
$$;

comment on function catalog.acknowledge_descriptions is
'Takes the descriptions that these incidents show as checked by a person.';

grant execute on function catalog.acknowledge_descriptions to vitrina_admin;
