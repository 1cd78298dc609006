create function api_service.json_schema(type_id oid)
returns jsonb
language plpgsql stable
as $$
declare
    t pg_type := (select x from pg_type x where x.oid = type_id);
begin
    return case
        -- The domain NAME_json holds the fields of the type NAME, of which any may be left out.
        when t.typtype = 'd' and t.typname like '%\_json'
            then api_service.json_schema(to_regtype(left(t.oid::regtype::text, -5)))
        when t.typname = '*/*' then '{"type": "object"}'
        when t.typtype = 'd' then api_service.json_schema(t.typbasetype)
        when t.typtype = 'c' then jsonb_strip_nulls(jsonb_build_object(
            'type', 'object', 'description', obj_description(t.oid, 'pg_type'),
            'properties', (
                select jsonb_object_agg(a.attname, api_service.json_schema(a.atttypid) || '{"nullable": true}')
                from pg_attribute a where a.attrelid = t.typrelid and a.attnum > 0
            )
        ))
        when t.typtype = 'e' then jsonb_build_object('type', 'string', 'enum', array(
            select e.enumlabel from pg_enum e where e.enumtypid = t.oid order by e.enumsortorder
        ))
        when t.typcategory = 'A'
            then jsonb_build_object('type', 'array', 'items', api_service.json_schema(t.typelem))
        when t.typname in ('json', 'jsonb') then '{}'
        when t.typname ~ '^int\d' then '{"type": "integer"}'
        when t.typcategory = 'N' then '{"type": "number"}'
        when t.typcategory = 'B' then '{"type": "boolean"}'
        when t.typname = 'uuid' then '{"type": "string", "format": "uuid"}'
        when t.typname = 'timestamptz' then '{"type": "string", "format": "date-time"}'
        else '{"type": "string"}'
    end::jsonb;
end;
$$;

comment on function api_service.json_schema is 'How a SQL type looks in JSON.';
