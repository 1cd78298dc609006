create function launch.call_by_name(called pg_proc, args jsonb)
returns jsonb
language plpgsql
as $$
declare
    names text[] := called.proargnames[:called.pronargs];
    wrong text;
    call text;
    reply jsonb;
begin
    wrong := (select min(k) from jsonb_object_keys(args) k where array_position(names, k) is null);
    perform platform.invalid(wrong, 'UNKNOWN_FIELD.to_set') where wrong is not null;
    wrong := (select min(n) from unnest(names[:called.pronargs - called.pronargdefaults]) n where not args ? n);
    perform platform.invalid(wrong, 'REQUIRED.empty') where wrong is not null;
    perform platform.invalid('args', 'INVALID_VALUE.not_an_object') where platform.has_long_number(args);

    select format('%s.%I(%s)', called.pronamespace::regnamespace, called.proname, string_agg(format(
        '%1$I => (select x.%1$I from jsonb_to_record($1) x (%1$I %2$s))', a.name, a.type::regtype
    ), ', ')) into call
    from unnest(names, called.proargtypes::oid[]) a (name, type) where args ? a.name;
    execute format(case
        when called.proretset then 'select coalesce(jsonb_agg(r), ''[]'') from %s r'
        when called.prorettype = 'void'::regtype then 'select min(null::text)::jsonb from %s r'
        else 'select to_jsonb(%s)'
    end, call) into reply using args;
    return reply;
end;
$$;

comment on function launch.call_by_name is
'Calls a function with the arguments in a JSON object, as the API would.';

grant execute on function launch.call_by_name to vitrina_admin;
