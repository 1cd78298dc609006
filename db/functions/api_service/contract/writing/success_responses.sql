create function api_service.success_responses(shapes jsonb, called api_service.call)
returns jsonb
language sql immutable
as $$
    select case
        when called.reply is null then '{"204": {"description": "Done"}}'
        else jsonb_build_object('2XX', jsonb_build_object('description', 'The result', 'content', case
            when called.reply = 'xml' then '{"application/xml": {
                "schema": {"type": "string"}, "example": "<yml_catalog><shop>…</shop></yml_catalog>"
            }}'
            else api_service.json_content(shapes, called.reply)
        end))
    end || case
        when called.has_etag then '{"304": {"description": "If-None-Match holds its current ETag"}}'
        else '{}'::jsonb
    end;
$$;

comment on function api_service.success_responses is 'What a call answers when all is well.';
