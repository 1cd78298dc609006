create function api_service.catalog_document(api regnamespace, root text)
returns jsonb
language sql stable
as $$
    select '{
        "openapi": "3.0.3",
        "components": {
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}},
            "responses": {"Error": {"description": "Any error", "content": {"application/json": {"schema": {
                "type": "object",
                "required": ["code", "message", "field"],
                "properties": {
                    "code": {"type": "string"}, "message": {"type": "string"},
                    "field": {"type": "string", "nullable": true}, "details": {},
                    "reason": {"type": "string"}, "params": {"type": "object"}
                }
            }}}}}
        }
    }'::jsonb || jsonb_build_object(
        'info', jsonb_build_object('title', obj_description(api, 'pg_namespace'), 'version', '1'),
        'servers', jsonb_build_array(jsonb_build_object('url', root)),
        'paths', api_service.view_paths(api) || api_service.function_paths(api)
    );
$$;

comment on function api_service.catalog_document is 'An API in OpenAPI 3.0, as far as the catalog knows it.';
