create function platform.referenced_names(table_name text, diff jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    own_table oid := platform.table_id(table_name);
begin
    return (
        select coalesce(jsonb_object_agg(r.field, named.by_key), '{}')
        from platform.foreign_key r
        cross join lateral (
            select jsonb_object_agg(k.key, platform.record_name(r.target, k.key)) as by_key
            from (
                select side.value #>> '{}' from jsonb_each(diff -> r.field) side
                union
                select member ->> r.field from jsonb_path_query(diff, 'lax $.rows.*[*]') member
            ) k (key)
            where k.key is not null
        ) named
        where r.source_id = own_table and named.by_key is not null
    );
end;
$$;

comment on function platform.referenced_names is
'The names of the records that an audited difference refers to, as {field: {key: name}}.';

grant execute on function platform.referenced_names to vitrina_admin;
