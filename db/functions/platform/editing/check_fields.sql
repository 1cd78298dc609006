create function platform.check_fields(shape regtype, fields jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    given record;
    clean jsonb := '{}'::jsonb;
    is_valid boolean;
begin
    if jsonb_typeof(fields) is distinct from 'object' then
        perform platform.invalid(null, 'INVALID_VALUE.not_an_object');
    end if;
    for given in
        select f.key, a.atttypid::regtype as type,
            t.typcategory = 'S' and jsonb_typeof(f.value) in ('object', 'array', 'boolean') as is_no_text,
            case when jsonb_typeof(f.value) = 'string'
                then to_jsonb(nullif(btrim(f.value #>> '{}', E' \t\r\n\u00a0'), '')) else f.value
            end as value
        from jsonb_each(fields) f
        left join pg_attribute a on a.attname = f.key
            and a.attrelid = (select s.typrelid from pg_type s where s.oid = shape)
        left join pg_type t on t.oid = a.atttypid
    loop
        if given.type is null then
            perform platform.invalid(given.key, 'UNKNOWN_FIELD.to_set');
        end if;
        is_valid := not platform.has_long_number(given.value);
        begin
            if is_valid then
                execute format('select to_jsonb(jsonb_populate_record(null::%s, $1)) is not null', shape)
                into is_valid using jsonb_build_object(given.key, given.value);
            end if;
        exception when data_exception or check_violation then
            is_valid := false;
        end;
        if given.is_no_text or not is_valid then
            perform platform.invalid(
                given.key, 'INVALID_VALUE.type',
                jsonb_build_object('type', platform.describe_type(given.type))
            );
        end if;
        clean := clean || jsonb_build_object(given.key, given.value);
    end loop;
    return clean;
end;
$$;

comment on function platform.check_fields is
'The given fields of a shape, trimmed and with blank text as null, or 422 for the first bad one.';

grant execute on function platform.check_fields to vitrina_staff;
