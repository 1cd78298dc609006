create function api_service.used_schemas(shapes jsonb, document jsonb)
returns jsonb
language sql immutable
as $$
    with recursive used (name, schema) as (
        select null::text collate "C", document
        union
        select named collate "C", api_service.shape_schema(shapes, shapes -> named)
        from (
            select distinct substring(ref #>> '{}' from '^#/components/schemas/(.*)')
            from used, jsonb_path_query(used.schema, '$.**."$ref"') ref
        ) r (named)
        where named is not null
    )
    select jsonb_object_agg(u.name, u.schema) from used u where u.name is not null;
$$;

comment on function api_service.used_schemas is 'The named schemas that a document refers to, at any depth.';
