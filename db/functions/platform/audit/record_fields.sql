create function platform.record_fields(table_name text, record_key text)
returns jsonb
language plpgsql stable
as $$
declare
    own_table oid := platform.table_id(table_name);
    lookup text;
    fields jsonb;
begin
    select format(
        'select to_jsonb(r) from (select %s from %s where %I = $1::%s limit 1) r',
        string_agg(quote_ident(a.attname), ', '), c.oid::regclass, id.attname, id.atttypid::regtype
    ) into lookup
    from pg_class c
    join pg_constraint k on k.conrelid = c.oid and k.contype = 'p'
    join pg_attribute id on id.attrelid = c.oid and id.attnum = k.conkey[1]
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
    where c.oid = own_table
        and has_schema_privilege(c.relnamespace, 'usage') and has_column_privilege(c.oid, id.attnum, 'select')
        and has_column_privilege(c.oid, a.attnum, 'select')
    group by c.oid, id.attname, id.atttypid;
    if lookup is not null and record_key <> '' then
        execute lookup into fields using record_key;
    end if;
    return coalesce(fields, (
        select jsonb_object_agg(
            f.key, coalesce(nullif(f.value -> 'after', 'null'), f.value -> 'before') order by l.id
        )
        from platform.audit_log l, jsonb_each(l.diff) f
        where l.entity_type = table_name and l.entity_id = record_key
    ));
end;
$$;

comment on function platform.record_fields is
'What the caller may read of a record; or, if it is gone or out of their sight, what the audit log knows.';

grant execute on function platform.record_fields to vitrina_admin;
