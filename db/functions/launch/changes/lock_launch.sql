create function launch.lock_launch(of_launch bigint, statuses text[], version integer default null)
returns launch.launch
language plpgsql
as $$
declare
    locked launch.launch;
begin
    -- A rehearsal writes to every launch, so one lock has to serve for them all and for the catalog.
    perform catalog.lock_edits(), platform.visible('launch.launch', of_launch);
    select * into locked from launch.launch l where l.id = of_launch;
    perform platform.check_version(locked.version, version) where version is not null;
    if locked.status <> all(statuses) then
        perform platform.refuse(
            409, 'WRONG_STATUS.launch_' || lower(locked.status), null, jsonb_build_object('name', locked.name)
        );
    end if;
    return locked;
end;
$$;

comment on function launch.lock_launch is
'Locks a launch, if it has one of these statuses, and the version if one is given.';
