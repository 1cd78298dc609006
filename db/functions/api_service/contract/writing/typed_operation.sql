create function api_service.typed_operation(shapes jsonb, operation jsonb, request text)
returns jsonb
language sql stable
as $$
    select operation - '{description,parameters}'::text[] || jsonb_build_object(
        'responses', api_service.success_responses(shapes, c) || api_service.error_responses(shapes, c.name)
            || '{"default": {"$ref": "#/components/responses/Error"}}'
    ) || case
        when request is null then jsonb_build_object('parameters', api_service.typed_parameters(operation, c))
        else jsonb_build_object('requestBody', jsonb_build_object(
            'required', true, 'content', api_service.json_content(shapes, request)
        ))
    end
    from api_service.call c where c.name = operation ->> 'operationId';
$$;

comment on function api_service.typed_operation is
'An operation from the catalog, with its types and errors.';
