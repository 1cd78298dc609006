create function catalog.list_sheet_lines(sheets jsonb)
returns setof catalog.sheet_line
language sql stable
as $$
    select h.sheet, r.line, k.key, r.cells, h.headings, h.fields
    from catalog.find_sheet_headers(sheets) h,
        lateral (
            select (x ->> 0)::integer, x -> 1
            from jsonb_array_elements(sheets -> h.number - 1 -> 'rows') x offset 0
        ) r (line, cells),
        coalesce(
            lower(catalog.tidy_cell(left(r.cells ->> array_position(h.fields, 'id') - 1, 100))), ''
        ) k (key)
    where 'id' = any(h.fields) and r.line > h.line and k.key <> 'id'
        -- A row without an ID may be somebody's note in a column of their own.
        and (k.key <> '' or exists (
            select from unnest(h.fields) with ordinality c (field, place)
            where c.field is not null and catalog.tidy_cell(r.cells ->> c.place::integer - 1) <> ''
        ));
$$;

comment on function catalog.list_sheet_lines is 'The rows under the headings of each sheet that has IDs.';
