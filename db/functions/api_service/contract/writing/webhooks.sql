create function api_service.webhooks(shapes jsonb)
returns jsonb
language sql immutable
as $$
    select jsonb_object_agg(shapes -> shape #>> '{1,type,1}', jsonb_build_object('post', jsonb_build_object(
        'summary', shapes -> shape -> 0,
        'description', 'A change notice, signed by Standard Webhooks.',
        'parameters', array(
            select jsonb_build_object(
                'name', header, 'in', 'header', 'required', true, 'schema', api_service.type_schema('string')
            )
            from unnest('{webhook-id,webhook-timestamp,webhook-signature}'::text[]) header
        ),
        'requestBody', jsonb_build_object(
            'required', true, 'content', api_service.json_content(shapes, shape)
        ),
        'responses', '{
            "2XX": {"description": "Delivered"},
            "410": {"description": "The receiver is turned off"},
            "default": {"description": "Tried again later, unless it is a test"}
        }'::jsonb
    )))
    from unnest('{MenuNotice,OrderNotice,TestNotice}'::text[]) shape;
$$;

comment on function api_service.webhooks is 'The change notices, by their type.';
