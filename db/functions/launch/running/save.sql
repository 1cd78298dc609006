create function launch.save(of_launch bigint, version integer, typed jsonb)
returns catalog.saved
language plpgsql security definer
set search_path = ''
as $$
declare
    fields jsonb := platform.check_fields('launch.launch_fields', typed);
    zone text := (select mode() within group (order by r.timezone) from restaurant.public_restaurant r);
    stored launch.launch;
    field text;
    moment timestamptz;
begin
    if of_launch is not null then
        perform platform.invalid('version', 'REQUIRED.version') where version is null;
        stored := launch.lock_launch(of_launch, '{DRAFT,SCHEDULED,LIVE}', version);
    end if;
    for field in select f from unnest('{starts_at,ends_at}'::text[]) f where fields ? f loop
        moment := launch.read_time(field, fields ->> field, zone);
        if moment is distinct from (to_jsonb(stored) ->> field)::timestamptz then
            perform platform.invalid(field, 'INVALID_VALUE.launch_started')
            where field = 'starts_at' and stored.status = 'LIVE';
            perform platform.invalid(field, 'INVALID_VALUE.launch_time_passed') where moment <= now();
            fields['failure'] := 'null';
        end if;
        fields[field] := to_jsonb(moment);
    end loop;
    if stored.status = 'LIVE' and fields ? 'failure' then
        fields['scheduled_by'] := to_jsonb(catalog.current_author());
    end if;
    of_launch := platform.write_row('launch.launch', of_launch, fields);
    perform launch.set_alarms(), launch.request_rehearsal();
    return catalog.saved_row('launch.launch', of_launch);
end;
$$;

comment on function launch.save is 'Adds a launch, or sets the given fields of one at its version.';

grant execute on function launch.save to vitrina_admin;
