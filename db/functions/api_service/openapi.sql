create function api_service.openapi(api text, root text)
returns jsonb
language sql stable security definer
set search_path = ''
as $$
    select case
        when api in ('api_admin', 'api_franchise') then api_service.catalog_document(n.oid, root)
        when api in ('api_storefront', 'api_guest') then api_service.typed_document(
            api_service.catalog_document(n.oid, root), has_webhooks => api = 'api_storefront'
        )
    end
    from pg_namespace n where n.nspname = api;
$$;

comment on function api_service.openapi is 'One API''s OpenAPI document.';

grant execute on function api_service.openapi to vitrina_anon;
