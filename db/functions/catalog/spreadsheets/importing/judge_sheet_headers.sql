create function catalog.judge_sheet_headers(sheets jsonb)
returns setof catalog.sheet_cell
language sql stable
as $$
    with header as materialized (
        select h.*, array_position(h.fields, 'id') is not null as has_ids
        from catalog.find_sheet_headers(sheets) h
    ),
    finding (sheet, line, place, heading, reason) as (
        select null::text, null::integer, null::integer, null::text, 'BAD_CELL.no_ids'
        where not exists (select from header h where h.has_ids)
        union all
        -- A sheet of somebody's notes is no fault. One that has lost its IDs is.
        select h.sheet, null, null, null,
            case when cardinality(array_remove(h.fields, null)) > 1 then 'BAD_CELL.no_ids'
                else 'IGNORED.sheet' end
        from header h where not h.has_ids and exists (select from header other where other.has_ids)
        union all
        select h.sheet, h.line, c.place::integer, c.heading,
            case when c.field is null then 'IGNORED.column' else 'BAD_CELL.repeated_column' end
        from header h, unnest(h.headings, h.fields) with ordinality c (heading, field, place)
        where h.has_ids and btrim(c.heading) <> ''
            and (c.field is null or array_position(h.fields, c.field) < c.place)
    )
    select f.sheet, f.line, f.place, f.heading, null, null, null, null::jsonb,
        platform.say(f.reason), f.reason like 'IGNORED%'
    from finding f;
$$;

comment on function catalog.judge_sheet_headers is 'The sheets and columns that are unreadable, or not ours.';
