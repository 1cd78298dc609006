create function api_service.openapi(api text, root text)
returns jsonb
language sql stable security definer
set search_path = ''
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
        'info', jsonb_build_object('title', obj_description(n.oid, 'pg_namespace'), 'version', '1'),
        'servers', jsonb_build_array(jsonb_build_object('url', root)),
        'paths', api_service.view_paths(n.oid) || api_service.function_paths(n.oid)
    )
    from pg_namespace n
    where n.nspname = api and api in ('api_storefront', 'api_admin', 'api_franchise', 'api_guest');
$$;

comment on function api_service.openapi is 'One API''s OpenAPI document, read from the catalog.';

grant execute on function api_service.openapi to vitrina_anon;
