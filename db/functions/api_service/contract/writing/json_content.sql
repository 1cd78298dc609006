create function api_service.json_content(shapes jsonb, written text)
returns jsonb
language sql immutable
return jsonb_build_object('application/json', jsonb_build_object(
    'schema', api_service.type_schema(written), 'example', api_service.make_example(shapes, written)
));

comment on function api_service.json_content is 'A body of this type, with an example.';
