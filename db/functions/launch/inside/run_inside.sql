create function launch.run_inside(of_launch bigint, api regnamespace, call text, args jsonb)
returns jsonb
language plpgsql
as $$
declare
    called pg_proc := (select p from pg_proc p where (p.pronamespace, p.proname) = (api, call) limit 1);
    -- Trying promotions writes nothing but an entry in the audit log.
    is_edit boolean := called.provolatile = 'v' and call <> 'try_promotions';
    edit_id text := gen_random_uuid()::text;
    reply jsonb;
    made catalog.change[];
    versions jsonb;
begin
    if called.oid is null or is_edit and call not in (select c.name from launch.edit_call c) then
        perform platform.invalid('call', 'NOT_IN_LAUNCH.call');
    elsif jsonb_typeof(args) is distinct from 'object' then
        perform platform.invalid('args', 'INVALID_VALUE.not_an_object');
    end if;
    perform catalog.lock_edits();
    begin
        perform launch.enter(of_launch);
        -- The Idempotency-Key belongs to the request around this call.
        perform set_config('vitrina.request_id', edit_id, true), set_config('request.headers', (
            nullif(current_setting('request.headers', true), '')::jsonb - 'idempotency-key'
        )::text, true);
        reply := launch.call_by_name(called, args);
        if is_edit then
            set constraints all immediate;
            made := catalog.logged_changes(edit_id);
            versions := launch.list_fresh_versions();
        end if;
        raise sqlstate 'VL000';
    exception when sqlstate 'VL000' then
        perform launch.add_changes(of_launch, made), launch.keep_versions(of_launch, versions)
        where made is not null;
    end;
    return reply;
end;
$$;

comment on function launch.run_inside is
'Makes an ordinary call on the catalog as it would be with a launch, under all the usual rules. '
'All of it is rolled back, and what it changed joins the launch.';

grant execute on function launch.run_inside to vitrina_admin;
