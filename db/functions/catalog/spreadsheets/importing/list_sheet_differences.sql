create function catalog.list_sheet_differences(judged catalog.judged_sheets)
returns jsonb
language sql stable
-- As in judge_sheets.
set enable_nestloop = off
as $$
    select coalesce(jsonb_agg(jsonb_build_object(
        'place', catalog.name_cell(c), 'name', r.name,
        'before', coalesce(e.cells ->> c.field, ''), 'after', c.typed
    ) order by k.place, c.line, c.place), '[]')
    from unnest(judged.cells) c
    join catalog.exported_row e using (key)
    join catalog.sheet_kind k using (kind)
    join catalog.sheet_row r using (kind, row_id)
    where c.problem is null and c.value <> r.fields -> c.field;
$$;

comment on function catalog.list_sheet_differences is
'Each edited cell that the catalog does not agree with.';
