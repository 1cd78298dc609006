create function launch.take_step(of_launch bigint, is_forced boolean default false)
returns void
language plpgsql
as $$
declare
    is_end boolean := (select l.status = 'LIVE' from launch.launch l where l.id = of_launch);
    changes catalog.change[] := launch.changes_of(of_launch);
    steps catalog.change[] := case when is_forced then launch.force_changes(changes)
        else catalog.apply_changes(changes) end;
begin
    -- What would refuse the edit at commit must refuse it here, where the launch can say so.
    set constraints all immediate;
    set constraints all deferred;
    if is_end then
        update launch.launch l set status = 'ENDED', failure = null, ends_at = least(l.ends_at, now()),
            end_request_id = platform.request_id()
        where l.id = of_launch;
    else
        update launch.launch l set status = 'LIVE', failure = null, start_request_id = platform.request_id(),
            starts_at = least(l.starts_at, now(), l.ends_at - interval '1 second')
        where l.id = of_launch;
    end if;
    perform platform.record_action(
        case when is_end then 'LAUNCH_END' else 'LAUNCH' end, 'catalog.edit', l.name, '{}'
    )
    from launch.launch l where l.id = of_launch and platform.context('actor') is distinct from 'system';
    perform launch.store_changes(of_launch, case when not is_end then launch.list_reversal(steps) end);
    delete from launch.version_lead v where v.launch_id = of_launch;
    delete from launch.warning w where w.launch_id = of_launch;
end;
$$;

comment on function launch.take_step is
'Starts a launch, or ends one that is live: all of it, or with a refusal none.';
