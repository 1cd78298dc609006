create function api_service.explain_call(json)
returns void
language plpgsql stable
as $$
declare
    address text[] := string_to_array(current_setting('request.headers')::json ->> 'x-call', '.');
    called pg_proc := (
        select p from pg_proc p where (p.pronamespace, p.proname) = (to_regnamespace(address[1]), address[2])
    );
    known text[] := coalesce(called.proargnames[:called.pronargs], '{}');
    given text[] := case when json_typeof($1) = 'object' then array(select json_object_keys($1)) end;
    extra text := (select min(name) from unnest(given) name where name <> all(known));
    absent text := (
        select name from unnest(known[:called.pronargs - called.pronargdefaults]) name
        where name <> all(given) limit 1
    );
    field text;
    field_type regtype;
begin
    if called.oid is null then
        return;
    elsif not has_function_privilege(called.oid, 'execute') then
        raise insufficient_privilege;
    elsif given is null or coalesce(extra, absent) is not null then
        perform platform.invalid(coalesce(extra, absent), case
            when given is null then 'INVALID_VALUE.arguments'
            when extra is null then 'REQUIRED.arguments'
            else 'UNKNOWN_FIELD.arguments'
        end, jsonb_build_object(
            'fields', coalesce(nullif(array_to_string(known, ', '), ''), platform.say('TYPE.no_fields'))
        ));
    end if;

    for field, field_type in select * from unnest(known, called.proargtypes::oid[]) loop
        -- As PostgREST reads it.
        execute format('select from json_to_record($1) r (%I %s)', field, field_type) using $1;
    end loop;
exception when data_exception then
    perform platform.refuse(400, case sqlstate
        when '22003' then 'INVALID_VALUE.number_too_large' else 'INVALID_VALUE.type'
    end, field, jsonb_build_object('type', platform.describe_type(field_type)));
end;
$$;

comment on function api_service.explain_call is
'Raises for the argument that a call lacks, has too many, or gives a value of another type. '
'nginx sends here the body of a call that PostgREST could not make, and its name as X-Call.';

grant usage on schema api_service to vitrina_guest, vitrina_staff;
grant execute on function api_service.explain_call to vitrina_anon, vitrina_guest, vitrina_staff;
