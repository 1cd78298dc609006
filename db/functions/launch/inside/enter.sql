create function launch.enter(of_launch bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    actor text := platform.context('actor');
    target regclass;
begin
    perform launch.lock_launch(of_launch, '{DRAFT,SCHEDULED}');
    -- What the system does is not audited, so the log gets only the edit that follows.
    perform set_config('vitrina.actor', 'system', true), set_config('vitrina.keeps_versions', 'true', true);
    perform launch.force_changes(launch.changes_of(of_launch));
    for target in select distinct v.entity_type from launch.version_lead v where v.launch_id = of_launch loop
        execute format(
            'update %s t set version = t.version + v.lead from launch.version_lead v
             where (v.launch_id, v.entity_type, v.id) = ($1, $2, t.id)', target
        ) using of_launch, target::text;
    end loop;
    perform set_config('vitrina.actor', coalesce(actor, ''), true),
        set_config('vitrina.keeps_versions', '', true);
end;
$$;

comment on function launch.enter is
'Makes the catalog what it would be with a launch, for this transaction. The caller must roll this back.';

grant execute on function launch.enter to vitrina_admin;
