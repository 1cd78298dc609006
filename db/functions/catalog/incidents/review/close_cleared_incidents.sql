create function catalog.close_cleared_incidents(incident_ids bigint[], given_resolution text default null)
returns void
language plpgsql
as $$
declare
    returned_ids bigint[];
begin
    with ended as (
        update catalog.binding_incident i
        set ended_at = now(), status = case i.status when 'OPEN' then 'RESOLVED' else i.status end,
            resolution = coalesce(i.resolution, given_resolution, catalog.resolution_of(i)),
            resolved_at = coalesce(i.resolved_at, now()),
            resolved_by = coalesce(i.resolved_by, nullif(catalog.current_author(), 'system'))
        where i.id = any(incident_ids) and i.ended_at is null and not exists (
            select from catalog.incident_restaurant x where x.incident_id = i.id and x.cleared_at is null
        )
        returning i.id, i.resolution
    )
    select array_agg(e.id) into returned_ids from ended e where e.resolution = 'ITEM_RETURNED';
    perform catalog.record_item_restored(id) from unnest(returned_ids) id;

    -- A lost dish is one incident, whose type says whether anything could take its place.
    update catalog.binding_incident i set type = now_is.type
    from (
        select x.incident_id, (array_agg(x.type order by x.type <> 'POSSIBLE_REPLACEMENT', x.type))[1] as type
        from catalog.incident_restaurant x
        where x.incident_id = any(incident_ids) and x.cleared_at is null group by x.incident_id
    ) now_is
    where i.id = now_is.incident_id and i.type <> now_is.type;
end;
$$;

comment on function catalog.close_cleared_incidents is
'Closes those of these incidents that no restaurant has any more.';

grant execute on function catalog.close_cleared_incidents to vitrina_admin;
