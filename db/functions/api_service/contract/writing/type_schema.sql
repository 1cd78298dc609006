create function api_service.type_schema(written text)
returns jsonb
language plpgsql immutable
as $$
declare
    members text[] := string_to_array(written, ' | ');
    is_nullable boolean := 'null' = any(members);
    inner_schema jsonb;
begin
    if written ~ '^''[^'']+''( \| (''[^'']+''|null))*$' then
        return jsonb_build_object(
            'type', case when is_nullable then '["string", "null"]'::jsonb else '"string"' end,
            'enum', array(select nullif(btrim(m, ''''), 'null') from unnest(members) m)
        );
    elsif cardinality(members) = 2 and is_nullable then
        inner_schema := api_service.type_schema(members[1]);
        if inner_schema ? 'type' then
            return inner_schema || jsonb_build_object('type', array[inner_schema ->> 'type', 'null']);
        end if;
    end if;
    return case
        when cardinality(members) > 1
            then jsonb_build_object('anyOf', array(select api_service.type_schema(m) from unnest(members) m))
        when written like '%[]'
            then jsonb_build_object('type', 'array', 'items', api_service.type_schema(left(written, -2)))
        when written like '%{}' then jsonb_build_object(
            'type', 'object', 'additionalProperties', api_service.type_schema(left(written, -2))
        )
        when written ~ '^[A-Z]' then jsonb_build_object('$ref', '#/components/schemas/' || written)
        when written in ('uuid', 'date', 'date-time')
            then jsonb_build_object('type', 'string', 'format', written)
        when written = 'integer' then '{"type": "integer", "format": "int64"}'
        when written = 'true' then '{"type": "boolean", "const": true}'
        when written = 'object' then '{"type": "object", "additionalProperties": true}'
        else jsonb_build_object('type', written)
    end;
end;
$$;

comment on function api_service.type_schema is 'The JSON Schema of a type that is written as in a shape.';
