create function catalog.decide_conflicts(plan catalog.plan, met catalog.conflict[], decisions jsonb)
returns catalog.plan
language plpgsql stable
as $$
declare
    decided catalog.conflict[];
    steps catalog.change[];
begin
    if cardinality(met) = 0 then
        return plan;
    end if;
    -- The id covers the present value, so a decision does not hold for a value that nobody has seen.
    decided := array(
        select (
            c.kind, c.entity_type, c.entity_id, c.field, c.present, c.wanted, c.can_overwrite, c.remedy,
            named.id,
            case when c.can_overwrite or said.decision is null then said.decision else 'keep' end
        )::catalog.conflict
        from unnest(met) c,
            concat_ws(' ', c.kind, c.entity_type, c.entity_id, c.field, c.present, (c.remedy).entity_id) seen,
            left(md5(seen), 16) named (id),
            coalesce(decisions ->> named.id, decisions ->> '*') said (decision)
    );
    steps := catalog.merge_changes(array(
        select (s.entity_type, s.entity_id, s.before, s.after || coalesce((
            select jsonb_object_agg(f, s.before -> f) from unnest(kept.fields) f
        ), '{}'))::catalog.change
        from unnest(plan.steps) s
        left join (
            select c.entity_type, c.entity_id, array_agg(c.field) as fields from unnest(decided) c
            where c.field is not null and c.decision is distinct from 'overwrite' group by 1, 2
        ) kept using (entity_type, entity_id)
    ) || array(select c.remedy from unnest(decided) c where c.decision = 'overwrite' and c.kind = 'RIVAL'));
    return (
        catalog.leave_out(steps, array(
            select c.entity_type || ':' || c.entity_id from unnest(decided) c
            where c.field is null and c.decision is distinct from 'overwrite'
        )),
        plan.conflicts || decided
    )::catalog.plan;
end;
$$;

comment on function catalog.decide_conflicts is
'Adds conflicts to a plan, and fits its steps to the decisions. An undecided one counts as kept for now.';
