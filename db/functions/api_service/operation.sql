create function api_service.operation(
    name text, tag text, summary text, source text, is_anonymous boolean, reply jsonb
)
returns jsonb
language sql stable
return jsonb_strip_nulls(jsonb_build_object(
    'operationId', name,
    'tags', array[tag],
    'summary', summary,
    'description', 'Needs `' || substring(source from 'require\(''([a-z_.]+)''') || '`.',
    'security', case when is_anonymous then '[]'::jsonb else '[{"bearer": []}]' end,
    'responses', '{"default": {"$ref": "#/components/responses/Error"}}'::jsonb || case
        when reply is null then '{"204": {"description": "Done"}}'
        else jsonb_build_object('2XX', jsonb_build_object(
            'description', 'The result',
            'content', jsonb_build_object('application/json', jsonb_build_object('schema', reply))
        ))
    end
));

comment on function api_service.operation is 'What OpenAPI says of a view and a function alike.';
