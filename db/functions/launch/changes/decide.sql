create function launch.decide(of_launch bigint, decisions jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    changes catalog.change[];
    plan catalog.plan;
begin
    perform launch.lock_launch(of_launch, '{DRAFT,SCHEDULED,LIVE}');
    changes := launch.changes_of(of_launch);
    perform catalog.require_permissions(changes);
    begin
        perform launch.play_earlier_steps(of_launch);
        plan := catalog.plan_changes(changes, decisions);
        perform platform.refuse(
            409, 'CONFLICT.changed_since', 'decisions',
            details => catalog.describe_conflicts(array_agg(c), changes)
        )
        from unnest(plan.conflicts) c where c.decision is null having count(*) > 0;
        raise sqlstate 'VL000';
    exception when sqlstate 'VL000' then
        -- The steps start from the values that were seen, so a still later edit is a conflict again.
        perform launch.store_changes(of_launch, plan.steps);
    end;
    perform platform.record_action(
        'UPDATE', 'launch.launch', of_launch::text,
        jsonb_build_object('decisions', jsonb_build_object('before', null, 'after', decisions))
    );
end;
$$;

comment on function launch.decide is
'Settles all of a launch''s conflicts, and takes out of it the subjects that are to be kept as they are.';

grant execute on function launch.decide to vitrina_admin;
