create function api_service.typed_document(plain jsonb, has_webhooks boolean)
returns jsonb
language plpgsql stable
as $$
declare
    shapes jsonb := api_service.add_error_codes(api_service.shapes());
    document jsonb := plain || '{"openapi": "3.1.0"}';
    listed record;
    request text;
begin
    for listed in
        select p.key as path, m.key as method, m.value as operation
        from jsonb_each(plain -> 'paths') p, jsonb_each(p.value) m
    loop
        request := null;
        if listed.method = 'post' then
            request := replace(initcap(listed.operation ->> 'operationId'), '_', '') || 'Request';
            shapes[request] := api_service.request_shape(listed.operation);
        end if;
        document['paths'][listed.path][listed.method]
            := api_service.typed_operation(shapes, listed.operation, request);
    end loop;
    if has_webhooks then
        document['webhooks'] := api_service.webhooks(shapes);
    end if;
    document['components']['responses']['Error'] := api_service.error_responses(shapes, null) -> 'default';
    document['components']['schemas'] := api_service.used_schemas(shapes, document);
    return document;
end;
$$;

comment on function api_service.typed_document is
'Turns what the catalog says of an API into OpenAPI 3.1, with named schemas, errors and examples.';
