create function api_service.error_responses(shapes jsonb, of_call text)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_object_agg(s.status, jsonb_build_object(
        'description', s.description, 'x-codes', s.codes,
        'content', jsonb_build_object('application/json', jsonb_build_object(
            'schema', api_service.type_schema('Refusal'), 'example', s.example
        ))
    )), '{}')
    from (
        select coalesce(r.status::text, 'default') as status,
            array_agg(r.code order by r.code collate "C") as codes,
            string_agg('`' || r.code || '`', ', ' order by r.code collate "C") as description,
            (array_agg(
                api_service.make_example(shapes, r.shape) || jsonb_strip_nulls(jsonb_build_object(
                    'code', r.code, 'message', w.en
                )) order by r.code <> 'BAD_REQUEST', w.en like '%{%', r.code collate "C"
            ))[1] as example
        from api_service.refusal r
        left join lateral (
            select x.en from platform.wording x where starts_with(x.reason, r.code || '.')
            order by x.en like '%{%', x.reason collate "C" limit 1
        ) w on r.calls is not null
        where coalesce(of_call = any(r.calls), of_call is null and r.calls is null)
        group by r.status
    ) s;
$$;

comment on function api_service.error_responses is
'A call''s own errors by status. With no call, those that any may give.';
