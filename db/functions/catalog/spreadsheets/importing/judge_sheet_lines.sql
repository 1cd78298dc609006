create function catalog.judge_sheet_lines(lines catalog.sheet_line[])
returns setof catalog.sheet_cell
language sql stable
as $$
    with judged as materialized (
        select l.sheet, l.line, l.key, array_position(l.fields, 'id') as place, l.headings,
            first_value(l.line) over same_row as first_line,
            case
                when l.key = '' then 'BAD_CELL.no_id'
                when e.key is null then 'BAD_CELL.unknown_id'
                when first_value(l.cells) over same_row <> l.cells then 'BAD_CELL.repeated_row'
                when jsonb_array_length(l.cells) > cardinality(l.fields) and exists (
                    select from jsonb_array_elements_text(l.cells) with ordinality c (cell, place)
                    where c.place > cardinality(l.fields) and btrim(c.cell) <> ''
                ) then 'BAD_CELL.too_wide'
                -- Some programs leave out a row's last empty cells. A file that was cut loses full ones.
                when jsonb_array_length(l.cells) < cardinality(l.fields)
                    and e.cells ?| l.fields[jsonb_array_length(l.cells) + 1:] then 'BAD_CELL.too_narrow'
            end as reason
        from unnest(lines) with ordinality l left join catalog.exported_row e on e.key = l.key
        window same_row as (partition by e.kind, e.row_id order by l.ordinality)
    )
    select j.sheet, j.line, j.place, j.headings[j.place], j.key, null, null, null::jsonb,
        platform.say(j.reason, jsonb_build_object('line', j.first_line)), false
    from judged j where j.reason is not null;
$$;

comment on function catalog.judge_sheet_lines is 'The rows that are unknown, repeated or out of shape.';
