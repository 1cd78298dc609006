create function catalog.accept_replacements(incident_ids bigint[])
returns bigint[]
language plpgsql
as $$
declare
    incident catalog.binding_incident;
    best jsonb[];
    rebinding_ids bigint[] := '{}'::bigint[];
begin
    perform catalog.begin_edit();
    for incident in
        select i.* from unnest(catalog.read_ids(
            jsonb_build_object('incident_ids', incident_ids), 'incident_ids', 'catalog.binding_incident'
        )) listed (id) join catalog.binding_incident i on i.id = listed.id
    loop
        select array_agg(c) into best from (
            select c, rank() over (order by c ? 'stands_in' desc, c -> 'confidence' desc)
            from jsonb_array_elements(catalog.incident_candidates(incident.id)) c
        ) ranked where ranked.rank = 1;
        if incident.ended_at is not null or cardinality(best) is distinct from 1 then
            perform platform.refuse(409, 'NO_CLEAR_CANDIDATE.incident', 'incident_ids', jsonb_build_object(
                'id', incident.id, 'subject', incident.subject
            ));
        end if;
        rebinding_ids := rebinding_ids || case when incident.option_id is null
            then catalog.rebind_variant(
                incident.variant_id, (best[1] ->> 'dish_id')::uuid, (best[1] ->> 'size_id')::uuid
            )
            else catalog.rebind_option(
                incident.option_id, incident.iiko_item_id, (best[1] ->> 'modifier_id')::uuid
            )
        end;
    end loop;
    return rebinding_ids;
end;
$$;

comment on function catalog.accept_replacements is 'Rebinds each incident to its best candidate, or none.';

grant execute on function catalog.accept_replacements to vitrina_admin;
