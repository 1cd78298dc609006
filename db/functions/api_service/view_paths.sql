create function api_service.view_paths(api regnamespace)
returns jsonb
language sql stable
as $$
    select jsonb_object_agg('/' || v.relname, jsonb_build_object('get', api_service.operation(
        v.relname, 'Lists', obj_description(v.oid, 'pg_class'), pg_get_viewdef(v.oid),
        has_table_privilege('vitrina_anon', v.oid, 'select'),
        jsonb_build_object('type', 'array', 'items', api_service.json_schema(v.reltype))
    ) || jsonb_build_object('parameters', (
        select jsonb_agg(jsonb_build_object(
            'name', p.name, 'in', 'query', 'description', p.description,
            'schema', jsonb_build_object('type', p.type)
        ))
        from (
            values ('select', 'string', 'The fields wanted, such as id,name'),
                ('order', 'string', 'Such as name.asc,id.desc'),
                ('limit', 'integer', 'At most 2,000. Content-Range gives the total'),
                ('offset', 'integer', 'How many rows to skip')
            union all
            select a.attname, 'string', 'A filter, such as eq.VALUE or in.(A,B)'
            from pg_attribute a where a.attrelid = v.oid and a.attnum > 0
        ) p (name, type, description)
    ))))
    from pg_class v where v.relnamespace = api and v.relkind = 'v';
$$;

comment on function api_service.view_paths is 'The OpenAPI paths of a schema''s views.';
