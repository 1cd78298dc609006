create function api_service.typed_parameters(operation jsonb, called api_service.call)
returns jsonb
language sql immutable
as $$
    select coalesce(jsonb_agg(case
        when operation -> 'tags' ? 'Lists' then p.parameter
        else p.parameter || jsonb_strip_nulls(jsonb_build_object(
            'required', p.parameter -> 'required' = 'true' or p.parameter ->> 'name' = any(called.required),
            'schema', api_service.type_schema(field ->> 0), 'example', field -> 1, 'description', field -> 2
        ))
    end order by p.place), '[]')
    from jsonb_array_elements(nullif(operation -> 'parameters', 'null')) with ordinality p (parameter, place),
        jsonb_extract_path(api_service.arguments(), p.parameter ->> 'name') field
    where p.parameter ->> 'in' = 'query';
$$;

comment on function api_service.typed_parameters is 'A GET''s arguments. A list''s filters stay as they are.';
