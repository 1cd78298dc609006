create function catalog.reorder_entries(
    target regclass, ids bigint[], previous_ids bigint[], parent_column text default null
)
returns void
language plpgsql
as $$
declare
    present bigint[];
begin
    perform catalog.begin_edit();
    execute format(
        'select array(
            select d.id from %1$s d join %1$s first on first.id = $1[1]
            where to_jsonb(d) -> $2 is not distinct from to_jsonb(first) -> $2 order by d.position, d.id
        )', target
    ) into present using ids, parent_column;
    perform catalog.require_same_set('ids', ids, present);
    perform catalog.require_order(previous_ids, present);
    execute format(
        'update %s set position = array_position($1, id) where position <> array_position($1, id)', target
    ) using ids;
end;
$$;

comment on function catalog.reorder_entries is
'Orders all the rows of a dictionary, or all that share a parent.';

grant execute on function catalog.reorder_entries to vitrina_admin;
