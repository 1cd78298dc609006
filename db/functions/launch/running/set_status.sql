create function launch.set_status(of_launch bigint, version integer, wanted text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    sources text[] := case wanted when 'DRAFT' then '{SCHEDULED}' when 'SCHEDULED' then '{DRAFT}'
        when 'LIVE' then '{DRAFT,SCHEDULED}' when 'ENDED' then '{LIVE}' end::text[];
    stored launch.launch;
begin
    perform platform.invalid('status', 'INVALID_VALUE.launch_status_check') where sources is null;
    perform platform.invalid('version', 'REQUIRED.version') where version is null;
    stored := launch.lock_launch(of_launch, sources, version);
    if wanted in ('SCHEDULED', 'LIVE') then
        perform platform.refuse(409, 'EMPTY_LAUNCH.no_changes') where launch.changes_of(of_launch) = '{}';
        perform platform.invalid('ends_at', 'INVALID_VALUE.launch_time_passed') where stored.ends_at <= now();
        update launch.launch l set scheduled_by = catalog.current_author() where l.id = of_launch;
    end if;
    if wanted = 'SCHEDULED' then
        perform platform.invalid('starts_at', 'INVALID_VALUE.launch_start_check')
        where stored.starts_at is null;
        perform platform.invalid('starts_at', 'INVALID_VALUE.launch_time_passed')
        where stored.starts_at <= now();
        perform launch.require_ready(of_launch);
    end if;

    if wanted in ('LIVE', 'ENDED') then
        perform launch.take_step(of_launch), launch.show_to_guests();
    else
        update launch.launch l set status = wanted, failure = null where l.id = of_launch;
        delete from launch.warning w where w.launch_id = of_launch;
    end if;
    perform launch.set_alarms(), launch.request_rehearsal(), launch.announce(of_launch);
end;
$$;

comment on function launch.set_status is
'Schedules a launch that passes its checks, calls that off, or starts or ends it now.';

grant execute on function launch.set_status to vitrina_admin;
