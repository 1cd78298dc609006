create function catalog.find_broken_constraints(edits catalog.sheet_cell[])
returns setof catalog.broken_rule
language plpgsql stable
as $$
declare
    rule record;
begin
    for rule in
        select k.kind, k.table_name, r.* from catalog.sheet_kind k, lateral (
            select 'INVALID_VALUE.' || c.conname, pg_get_expr(c.conbin, c.conrelid), array(
                select a.attname::text from pg_attribute a
                where a.attrelid = c.conrelid and a.attnum = any(c.conkey)
            )
            from pg_constraint c where c.conrelid = k.table_name::regclass and c.contype = 'c'
            union all
            select 'REQUIRED.empty', format('%I is not null', a.attname), array[a.attname::text]
            from pg_attribute a where a.attrelid = k.table_name::regclass and a.attnotnull
        ) r (reason, condition, fields)
        where r.fields && array(select distinct e.field from unnest(edits) e)
    loop
        return query execute format(
            $sql$select e.key, e.field, $4::text
            from (
                select x.key, min(x.field) as field, jsonb_object_agg(x.field, x.value) as fields
                from unnest($1) x where x.field = any($2) and x.problem is null group by x.key
            ) e
            join catalog.exported_row b on b.key = e.key and b.kind = $3
            where (select not (%s) from jsonb_populate_record(null::%s, b.fields || e.fields))$sql$,
            rule.condition, rule.table_name
        ) using edits, rule.fields, rule.kind, rule.reason;
    end loop;
end;
$$;

comment on function catalog.find_broken_constraints is
'Tries the tables'' own constraints on each edited row, to name every cell that breaks one.';
