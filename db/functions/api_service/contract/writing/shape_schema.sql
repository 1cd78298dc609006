create function api_service.shape_schema(shapes jsonb, shape jsonb)
returns jsonb
language sql immutable
as $$
    select jsonb_build_object(
        'description', (select string_agg(line #>> '{}', ' ') from jsonb_path_query(shape, '$[0][*]') line)
    ) || case jsonb_typeof(shape -> 1)
        when 'string' then api_service.type_schema(shape ->> 1)
        when 'array' then jsonb_build_object('type', 'string', 'enum', shape -> 1)
        else (
            select jsonb_build_object(
                'type', 'object',
                'required', coalesce(array_agg(f.name order by f.name) filter (where f.is_required), '{}'),
                'properties', coalesce(jsonb_object_agg(
                    f.name,
                    api_service.type_schema(f.written)
                    || jsonb_strip_nulls(jsonb_build_object('description', f.description))
                ), '{}')
            )
            from api_service.list_fields(shapes, shape -> 1) f
        )
    end;
$$;

comment on function api_service.shape_schema is 'The JSON Schema of a shape.';
