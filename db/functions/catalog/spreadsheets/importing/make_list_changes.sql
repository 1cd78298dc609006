create function catalog.make_list_changes(edits catalog.sheet_cell[])
returns setof catalog.change
language sql
as $$
    with list as materialized (
        select c.vocabulary, b.row_id as product_id, e.line, e.value as wanted, b.fields -> e.field as former
        from unnest(edits) e
        join catalog.sheet_column c on c.field = e.field and c.type = 'list'
        join catalog.exported_row b on b.key = e.key
    ),
    member as materialized (
        select l.vocabulary, l.product_id, l.line, m.id::bigint, l.wanted @> m.id as is_added
        from list l, jsonb_array_elements(l.wanted || l.former) m (id)
        where (l.wanted @> m.id) <> (l.former @> m.id)
    ),
    -- A product is in a category by a cell of its grid, which other categories may share.
    placed as materialized (
        select m.product_id, c.grid_id, bool_or(m.is_added) as is_added, min(m.line) as line
        from member m join catalog.category c on c.id = m.id and m.vocabulary = 'category'
        group by m.product_id, c.grid_id
    ),
    present as materialized (
        select x.product_id, i.grid_id, i as item
        from catalog.grid_product_item x join catalog.grid_item i on i.id = x.grid_item_id
    ),
    cell as materialized (
        select p.product_id, p.is_added, jsonb_build_object(
            'id', nextval(pg_get_serial_sequence('catalog.grid_item', 'id')), 'grid_id', p.grid_id,
            'type', 'product', 'size', '1x1',
            'position', row_number() over (partition by p.grid_id order by p.line)
                + (select coalesce(max(i.position), 0) from catalog.grid_item i where i.grid_id = p.grid_id)
        ) as fields
        from placed p left join present x using (product_id, grid_id)
        where p.is_added and x.product_id is null
        union all
        select p.product_id, p.is_added, to_jsonb(x.item)
        from placed p join present x using (product_id, grid_id) where not p.is_added
    ),
    link (entity_type, entity_id, is_added, fields) as (
        select 'catalog.product_' || m.vocabulary, m.product_id || ':' || m.id, m.is_added,
            jsonb_build_object('product_id', m.product_id, m.vocabulary || '_id', m.id)
        from member m where m.vocabulary <> 'category'
        union all
        select 'catalog.grid_item', c.fields ->> 'id', c.is_added, c.fields from cell c
        union all
        select 'catalog.grid_product_item', c.fields ->> 'id', c.is_added,
            jsonb_build_object('grid_item_id', c.fields -> 'id', 'product_id', c.product_id)
        from cell c
    )
    select l.entity_type, l.entity_id,
        case when not l.is_added then l.fields end, case when l.is_added then l.fields end
    from link l;
$$;

comment on function catalog.make_list_changes is
'Adds what was added to a cell''s list, and removes what was removed. What others have added since stays.';
