create function catalog.find_sheet_headers(sheets jsonb)
returns table (number integer, sheet text, line integer, headings text[], fields text[])
language sql stable
as $$
    with known as materialized (
        select jsonb_object_agg(catalog.fold_text(spelling), c.field) as fields
        from catalog.sheet_column c, concat('COLUMN.', c.field) reason,
            unnest(array[c.field, platform.say(reason, null, 'en'),
                platform.say(reason, null, 'ru')]) spelling
    )
    select s.number::integer, s.sheet ->> 'name', header.*
    from jsonb_array_elements(sheets) with ordinality s (sheet, number), lateral (
        select (r.cells ->> 0)::integer, h.headings, h.fields
        from jsonb_path_query(s.sheet, 'lax $.rows[0 to 49]') r (cells), lateral (
            select array_agg(left(c.heading, 100) order by c.place) as headings,
                array_agg(k.fields ->> catalog.fold_text(left(c.heading, 100)) order by c.place) as fields
            from jsonb_array_elements_text(r.cells -> 1) with ordinality c (heading, place), known k
        ) h
        order by array_position(h.fields, 'id') is null, cardinality(array_remove(h.fields, null)) desc, 1
        limit 1
    ) header;
$$;

comment on function catalog.find_sheet_headers is
'Each sheet''s row of headings, in either language, which may stand under a title.';
