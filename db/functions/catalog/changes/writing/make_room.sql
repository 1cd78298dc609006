create function catalog.make_room(steps catalog.change[])
returns void
language plpgsql
as $$
declare
    part record;
    moved bigint[] := array(
        select s.entity_id::bigint from unnest(steps) s
        where s.entity_type = 'catalog.category' and s.before -> 'parent_id' <> s.after -> 'parent_id'
    );
    demoted bigint[] := array(
        select s.entity_id::bigint from unnest(steps) s
        where s.entity_type = 'catalog.product_variant' and s.before @> '{"is_default": true}'
            and s.after @> '{"is_default": false}'
    );
begin
    for part in select * from catalog.changes_by_table(steps) p where p.label is not null loop
        execute format(
            $sql$update %1$s t set %2$I = t.%2$I || '~' || t.id where t.id = any(array(
                select s.entity_id::bigint from unnest($1) s
                where s.before -> %2$L is distinct from s.after -> %2$L and s.before -> %2$L in (
                    select w.after -> %2$L from unnest($1) w
                )
            ))$sql$, part.name, part.label
        ) using part.own;
    end loop;
    -- Even an update of no rows would have the checklist run.
    if cardinality(demoted) > 0 then
        update catalog.product_variant v set is_default = false where v.id = any(demoted);
    end if;
    if cardinality(moved) > 0 then
        update catalog.category c set parent_id = null where c.id = any(moved) and c.parent_id is not null;
    end if;
end;
$$;

comment on function catalog.make_room is
'Constraints are checked row by row, so a row first lets go of a slug, a role or a parent that it '
'is to lose.';
