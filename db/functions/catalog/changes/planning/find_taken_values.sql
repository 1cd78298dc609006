create function catalog.find_taken_values(steps catalog.change[])
returns setof catalog.conflict
language plpgsql stable
as $$
declare
    rule record;
begin
    for rule in
        select p.name, p.own,
            (array_agg(a.attname::text order by array_position(k.conkey, a.attnum) desc))[1] as field,
            format('jsonb_build_array(%s)', string_agg(format('%%1$s -> %L', a.attname), ', ')) as of_json,
            format('jsonb_build_array(%s)', string_agg(format('t.%I', a.attname), ', ')) as of_row
        from catalog.changes_by_table(steps) p
        join pg_constraint k on k.conrelid = p.name::regclass and k.contype = 'u'
        join pg_attribute a on a.attrelid = k.conrelid and a.attnum = any(k.conkey)
        where p.name <> 'media.file'
        group by k.oid, p.name, p.own
    loop
        return query execute format(
            $sql$with moved as materialized (select s.*, %1$s as value from unnest($1) s where %1$s <> %2$s),
            holder as (
                select %3$s as id, %4$s as value from %5$s t
                where exists (select from moved m where m.after is not null)
            )
            select 'TAKEN', m.entity_type, m.entity_id, case when m.before is not null then $2 end,
                jsonb_build_array(jsonb_build_object('entity_type', m.entity_type, 'entity_id', h.id)),
                jsonb_build_object($2, m.after -> $2), false, null::catalog.change, null::text, null::text
            from moved m join holder h on h.value = m.value
            where m.after is not null
                and not exists (select from moved freed where freed.entity_id = h.id)$sql$,
            format(rule.of_json, 's.after'), format(rule.of_json, 's.before'),
            (catalog.key_sql(rule.name)).entity_id, rule.of_row, rule.name
        ) using rule.own, rule.field;
    end loop;
end;
$$;

comment on function catalog.find_taken_values is
'The steps that want a unique value, such as a slug, which another row has now.';
