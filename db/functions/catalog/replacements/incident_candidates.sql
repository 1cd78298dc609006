create function catalog.incident_candidates(of_incident bigint)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(
        best.candidate || case when best.stands_in then '{"stands_in": true}' else '{}' end::jsonb
        order by best.stands_in desc, best.candidate -> 'confidence' desc
    ), '[]')
    from (
        select distinct on (c -> 'dish_id', c -> 'size_id', c -> 'modifier_id') c as candidate, s.stands_in
        from catalog.incident_restaurant x, jsonb_array_elements(x.details -> 'candidates') c,
            lateral (select c @> (x.details -> 'stand_in') is true) s (stands_in)
        where x.incident_id = of_incident
            and (x.cleared_at is null or x.cleared_at = (
                select i.ended_at from catalog.binding_incident i where i.id = of_incident
            ))
        order by c -> 'dish_id', c -> 'size_id', c -> 'modifier_id',
            s.stands_in desc, c -> 'confidence' desc, x.restaurant_id
    ) best;
$$;

comment on function catalog.incident_candidates is
'An incident''s candidates from all its restaurants: those that stand in, and then the best, first.';

grant execute on function catalog.incident_candidates to vitrina_staff;
