create function catalog.apply_changes(changes catalog.change[], decisions jsonb default null)
returns catalog.change[]
language plpgsql security definer
set search_path = ''
as $$
declare
    plan catalog.plan;
    undecided catalog.conflict[];
begin
    perform catalog.require_permissions(changes), catalog.begin_edit();
    plan := catalog.plan_changes(changes, decisions);
    undecided := array(select c from unnest(plan.conflicts) c where c.decision is null);
    if cardinality(undecided) > 0 then
        perform platform.refuse(
            409, 'CONFLICT.changed_since', 'decisions',
            details => catalog.describe_conflicts(undecided, changes)
        );
    end if;
    perform catalog.write_steps(plan.steps);
    return plan.steps;
end;
$$;

comment on function catalog.apply_changes is
'Makes all of the changes or none, as one edit, and gives what it wrote. An undecided conflict is a 409.';
