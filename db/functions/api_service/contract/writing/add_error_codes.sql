create function api_service.add_error_codes(shapes jsonb)
returns jsonb
language sql stable
as $$
    select shapes || jsonb_object_agg(e.shape, jsonb_set(shapes -> e.shape, '{1,code}', to_jsonb(e.codes)))
        || jsonb_build_object('Refusal', array[
            'Any error. Its code tells which details it has. A release may add codes.',
            string_agg(e.shape, ' | ' order by e.shape <> 'PlainError', e.shape)
        ])
    from (
        select r.shape, string_agg(distinct quote_literal(r.code), ' | ') as codes
        from (select x.shape, x.code collate "C" from api_service.refusal x) r group by r.shape
    ) e;
$$;

comment on function api_service.add_error_codes is
'Gives each error''s shape its codes, and adds their union.';
