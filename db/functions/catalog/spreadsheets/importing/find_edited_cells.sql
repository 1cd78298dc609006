create function catalog.find_edited_cells(lines catalog.sheet_line[])
returns setof catalog.sheet_cell
language sql stable
as $$
    with line as materialized (
        -- "||" unpacks a stored value once, and not for each of its cells.
        select distinct on (l.key) l.*, e.kind, e.cells || '{}' as exported, e.fields as former
        from unnest(lines) with ordinality l join catalog.exported_row e on e.key = l.key
        order by l.key, l.ordinality
    ),
    differing as materialized (
        select l.sheet, l.line, c.place::integer, l.headings[c.place] as heading, l.key, l.kind, c.field,
            l.cells -> c.place::integer - 1 as cell, coalesce(l.exported ->> c.field, '') as exported,
            l.former -> c.field as former
        from line l, unnest(l.fields) with ordinality c (field, place)
        where c.field <> 'id' and l.cells ->> c.place::integer - 1 <> coalesce(l.exported ->> c.field, '')
    ),
    edited as materialized (
        select d.*, c as col, k as of_kind
        from differing d join catalog.sheet_column c using (field) join catalog.sheet_kind k using (kind)
        where not catalog.is_same_cell(d.cell #>> '{}', d.exported, c.type)
    ),
    vocabulary as materialized (select catalog.index_sheet_words() as words)
    select e.sheet, e.line, e.place, e.heading,
        coalesce(e.cell ->> 'date', e.cell ->> 'error', e.cell #>> '{}'),
        e.key, e.field, j.value, j.problem, (e.col).type = 'fact'
    from edited e, catalog.judge_cell(e.cell, e.col, e.of_kind, (select v.words from vocabulary v)) j
    where (j.problem is not null or j.value <> e.former) and (
        select platform.invalid(null, 'BAD_FILE.too_many_edits')::text from edited having count(*) > 50000
    ) is null;
$$;

comment on function catalog.find_edited_cells is 'The cells that say something else than in the export.';
