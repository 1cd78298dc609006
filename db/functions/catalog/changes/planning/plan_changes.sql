create function catalog.plan_changes(changes catalog.change[], decisions jsonb default null)
returns catalog.plan
language plpgsql stable security definer
set search_path = ''
-- The planner cannot count the rows of a set, and would compare thousands of them pair by pair.
set enable_nestloop = off
as $$
declare
    plan catalog.plan;
    kept text[];
begin
    if (case when jsonb_typeof(decisions) = 'object' then not exists (
        select from jsonb_each(decisions) d where d.value not in ('"keep"', '"overwrite"')
    ) else decisions is null end) is not true then
        perform platform.invalid('decisions', 'INVALID_VALUE.decisions');
    end if;
    kept := array(select d.key from jsonb_each_text(decisions) d where d.value = 'keep' and d.key like '%:%');

    plan := catalog.rebase_changes(catalog.merge_changes(changes));
    if cardinality(kept) > 0 then
        plan.steps := catalog.leave_out(plan.steps, array(
            select s.entity_type || ':' || s.entity_id from catalog.find_subjects(plan.steps) s
            where s.subject = any(kept)
        ));
    end if;
    plan := catalog.decide_conflicts((plan.steps, '{}')::catalog.plan, array(
        select c from unnest(plan.conflicts) c
        where c.kind = 'GONE' or c.entity_type || ':' || c.entity_id in (
            select s.entity_type || ':' || s.entity_id from unnest(plan.steps) s
        )
    ), decisions);
    -- Each round judges the steps that the decisions so far have left.
    plan := catalog.decide_conflicts(plan, array(
        select catalog.find_later_uses(plan.steps) union all select catalog.find_missing_targets(plan.steps)
    ), decisions);
    return catalog.decide_conflicts(plan, array(
        select catalog.find_taken_values(plan.steps) union all select catalog.find_rivals(plan.steps)
    ), decisions);
end;
$$;

comment on function catalog.plan_changes is
'What applying changes would do now. decisions maps a conflict''s id, or "*" for the rest, to "keep" or '
'"overwrite"; and a subject, such as "catalog.product:7", to "keep", which leaves all of it as it is.';
