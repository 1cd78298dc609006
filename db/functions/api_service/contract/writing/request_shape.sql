create function api_service.request_shape(operation jsonb)
returns jsonb
language sql immutable
as $$
    select jsonb_build_array('The arguments of ' || (operation ->> 'operationId') || '.', coalesce(
        jsonb_object_agg(
            a.name || case when is_required then '' else '?' end,
            case when is_required then field else jsonb_build_array(
                (field ->> 0) || ' | null', null, field -> 2
            ) end
        ), '{}'
    ))
    from jsonb_extract_path(operation, 'requestBody', 'content', 'application/json', 'schema') body,
        jsonb_object_keys(body -> 'properties') a (name),
        jsonb_extract_path(api_service.arguments(), a.name) field,
        coalesce(body -> 'required' ? a.name, false) is_required;
$$;

comment on function api_service.request_shape is
'The shape of a POST''s body. SQL''s signature says which arguments there are, and which are required.';
