create function api_service.make_example(shapes jsonb, written text)
returns jsonb
language plpgsql immutable
as $$
declare
    first text := split_part(written, ' | ', 1);
    body jsonb := shapes -> first -> 1;
begin
    if jsonb_typeof(body) = 'object' and written not like '% | null' then
        return (
            select coalesce(jsonb_object_agg(
                f.name, coalesce(f.example, api_service.make_example(shapes, f.written))
            ), '{}')
            from api_service.list_fields(shapes, body) f where f.is_required or f.example is not null
        );
    end if;
    return case
        when written like '% | null' then 'null'
        when first like '''%' then to_jsonb(btrim(first, ''''))
        when first like '%[]' then jsonb_build_array(api_service.make_example(shapes, left(first, -2)))
        when first like '%{}'
            then jsonb_build_object('card', api_service.make_example(shapes, left(first, -2)))
        when jsonb_typeof(body) = 'array' then body -> 0
        when body is not null then api_service.make_example(shapes, body ->> 0)
        else '{
            "integer": 1, "boolean": false, "date-time": "2030-03-01T12:00:00+03:00",
            "uuid": "5c0e7a52-6f0b-4c5e-9d57-0a3b1c2d4e6f"
        }'::jsonb -> first
    end;
end;
$$;

comment on function api_service.make_example is 'A value of a type, put together from its fields'' examples.';
