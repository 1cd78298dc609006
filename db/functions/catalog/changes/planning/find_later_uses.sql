create function catalog.find_later_uses(steps catalog.change[])
returns setof catalog.conflict
language plpgsql stable
as $$
declare
    link record;
    found_uses jsonb;
    uses jsonb := '[]'::jsonb;
begin
    for link in
        select k.source, k.field, k.target, deleted.ids, d.confdeltype <> 'a' as gives_way
        from (
            select s.entity_type, array_agg(s.entity_id) from unnest(steps) s where s.after is null group by 1
        ) deleted (name, ids)
        join platform.foreign_key k on k.target = deleted.name
        -- A hiding is a stop, and goes with its product.
        join platform.changeable_table t on t.name = k.source and t.name <> 'catalog.product_visibility'
        join pg_attribute a on a.attrelid = k.source_id and a.attname = k.field
        join pg_constraint d on d.conrelid = k.source_id and d.contype = 'f' and d.conkey = array[a.attnum]
    loop
        execute format(
            $sql$select jsonb_agg(jsonb_build_object('id', u.id, 'user_id', u.user_id) || $3) from (
                select t.%1$I::text, %2$s from %3$s t where t.%1$I = any($1::bigint[])
                except
                select s.before ->> %1$L, s.entity_id from unnest($2) s
                where s.entity_type = %3$L and s.before -> %1$L is distinct from s.after -> %1$L
            ) u (id, user_id)$sql$, link.field, (catalog.key_sql(link.source)).entity_id, link.source
        ) into found_uses using link.ids, steps,
            jsonb_build_object('target', link.target, 'source', link.source, 'gives_way', link.gives_way);
        uses := uses || coalesce(found_uses, '[]');
    end loop;
    return query
    select 'USED', u.target, u.id, null, jsonb_agg(
        jsonb_build_object('entity_type', u.source, 'entity_id', u.user_id) order by u.source, u.user_id
    ), null::jsonb, bool_and(u.gives_way), null::catalog.change, null, null
    from jsonb_to_recordset(uses) u (target text, id text, source text, user_id text, gives_way boolean)
    group by u.target, u.id;
end;
$$;

comment on function catalog.find_later_uses is
'The rows to be deleted that other rows have come to refer to.';
