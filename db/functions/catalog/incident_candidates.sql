create function catalog.incident_candidates(of_incident bigint)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(best.candidate order by best.candidate -> 'confidence' desc), '[]')
    from (
        select distinct on (c -> 'dish_id', c -> 'size_id', c -> 'modifier_id') c as candidate
        from catalog.incident_restaurant x, jsonb_array_elements(x.details -> 'candidates') c
        where x.incident_id = of_incident
            and (x.cleared_at is null or x.cleared_at = (
                select i.ended_at from catalog.binding_incident i where i.id = of_incident
            ))
        order by c -> 'dish_id', c -> 'size_id', c -> 'modifier_id', c -> 'confidence' desc, x.restaurant_id
    ) best;
$$;

comment on function catalog.incident_candidates is
'An incident''s candidates from all its restaurants, best first.';
