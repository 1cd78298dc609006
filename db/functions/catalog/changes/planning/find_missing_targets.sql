create function catalog.find_missing_targets(steps catalog.change[])
returns setof catalog.conflict
language plpgsql stable
as $$
declare
    wanted record;
    missing text[];
begin
    for wanted in
        select r.target, array_agg(r.id) as ids from (
            select x.target, x.new_id from catalog.list_references(steps) x
            where x.new_id is distinct from x.old_id and x.new_id is not null
            except
            select s.entity_type, s.entity_id from unnest(steps) s where s.after is not null
            except
            select 'media.file', f.id::text from media.removed_file f
        ) r (target, id)
        where r.target <> 'media.preset' group by r.target
    loop
        execute format(
            'select array_agg(w) from unnest($1) w
             where not exists (select from %s t where t.id = w::bigint)',
            wanted.target
        ) into missing using wanted.ids;
        continue when missing is null;
        return query
        select 'NEEDS_GONE', r.entity_type, r.entity_id,
            case when not r.is_needed or r.old_id is not null then r.field end, null::jsonb,
            jsonb_build_object(r.field, r.new_id::bigint), false, null::catalog.change, null, null
        from catalog.list_references(steps) r where r.target = wanted.target and r.new_id = any(missing);
    end loop;
end;
$$;

comment on function catalog.find_missing_targets is 'The steps that refer to a row which is no longer there.';
