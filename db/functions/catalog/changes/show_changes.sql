create function catalog.show_changes(
    changes catalog.change[], decisions jsonb default null, skipped integer default 0
)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    plan catalog.plan;
    shown record;
    undecided integer;
    refusal jsonb;
begin
    perform catalog.require_permissions(changes);
    perform platform.invalid('skip', 'INVALID_VALUE.skip') where skipped < 0;
    plan := catalog.plan_changes(changes, decisions);
    shown := catalog.describe_steps(plan.steps, skipped);
    undecided := (select count(*) from unnest(plan.conflicts) c where c.decision is null);
    -- An undecided conflict leaves steps out, so the rules would judge what nobody has asked for.
    refusal := case when undecided = 0 then catalog.rehearse_steps(plan.steps) end;
    return jsonb_build_object(
        'total', shown.total, 'subjects', shown.page,
        'conflict_count', cardinality(plan.conflicts), 'undecided', undecided,
        'conflicts', catalog.describe_conflicts(plan.conflicts, changes),
        'refusal', refusal,
        'can_apply', undecided = 0 and refusal is null and shown.total > 0
    );
end;
$$;

comment on function catalog.show_changes is
'What applying changes would do, a page at a time, with its conflicts and any refusal. It changes nothing.';

grant execute on function catalog.show_changes to vitrina_admin;
