create function api_service.function_paths(api regnamespace)
returns jsonb
language sql stable
as $$
    select jsonb_object_agg(
        -- nginx serves the storefront's functions without the prefix, and by GET unless they take JSON.
        case when is_storefront then '/' else '/rpc/' end || f.proname,
        jsonb_build_object(
            case when is_get then 'get' else 'post' end,
            api_service.operation(
                f.proname, 'Calls', obj_description(f.oid, 'pg_proc'), f.prosrc,
                has_function_privilege('vitrina_anon', f.oid, 'execute'),
                case
                    when f.prorettype = 'void'::regtype then null
                    when f.proretset
                        then jsonb_build_object('type', 'array', 'items', api_service.json_schema(f.prorettype))
                    else api_service.json_schema(f.prorettype)
                end
            ) || case
                when is_get then jsonb_build_object('parameters', a.in_query)
                when is_upload then '{"requestBody": {"content": {"application/octet-stream": {
                    "schema": {"type": "string", "format": "binary"}
                }}}, "parameters": [{"name": "name", "in": "query", "schema": {"type": "string"}}]}'
                else jsonb_build_object('requestBody', jsonb_build_object('content', jsonb_build_object(
                    'application/json', jsonb_build_object('schema', jsonb_strip_nulls(jsonb_build_object(
                        'type', 'object', 'properties', a.properties, 'required', a.required
                    )))
                )))
            end || case
                when f.prosrc ~ 'is_repeat|_once\(' then '{"parameters": [{
                    "name": "Idempotency-Key", "in": "header", "schema": {"type": "string", "maxLength": 200},
                    "description": "Send the same key with a retry, and nothing is created twice."
                }]}'
                else '{}'::jsonb
            end
        )
    )
    from pg_proc f
    cross join lateral (select api = 'api_storefront'::regnamespace, f.proargtypes[0] = 'bytea'::regtype)
        x (is_storefront, is_upload)
    cross join lateral (select is_storefront and 'jsonb'::regtype <> all(f.proargtypes::oid[])) g (is_get)
    cross join lateral (
        select jsonb_object_agg(arg.name, schema) as properties,
            array_agg(arg.name) filter (where is_required) as required,
            jsonb_agg(jsonb_build_object(
                'name', arg.name, 'in', 'query', 'required', is_required, 'schema', schema
            )) as in_query
        from unnest(f.proargtypes::oid[], f.proargnames[:f.pronargs]) with ordinality arg (type, name, place),
            api_service.json_schema(arg.type) schema,
            lateral (select arg.place <= f.pronargs - f.pronargdefaults) r (is_required)
        where not is_upload
    ) a
    -- The quote has a second form, with a nameless argument.
    where f.pronamespace = api and (f.pronargs = 0 or is_upload or f.proargnames is not null);
$$;

comment on function api_service.function_paths is 'The OpenAPI paths of a schema''s functions.';
