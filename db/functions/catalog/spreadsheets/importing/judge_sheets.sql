create function catalog.judge_sheets(sheets jsonb)
returns catalog.judged_sheets
language plpgsql security definer
set search_path = ''
-- The planner cannot count the rows of a file, and would compare thousands of them pair by pair.
set enable_nestloop = off
as $$
declare
    lines catalog.sheet_line[] := array(select l from catalog.list_sheet_lines(sheets) l);
    bad_lines catalog.sheet_cell[] := array(select b from catalog.judge_sheet_lines(lines) b);
    cells catalog.sheet_cell[] := array(select c from catalog.find_edited_cells(array(
        select l from unnest(lines) l
        where not exists (select from unnest(bad_lines) b where b.line = l.line and b.typed = l.key)
    )) c);
    edits catalog.sheet_cell[];
begin
    cells := array(
        select (
            c.sheet, c.line, c.place, c.heading, c.typed, c.key, c.field, c.value,
            coalesce(c.problem, broken.problem), c.is_ignored
        )::catalog.sheet_cell
        from unnest(cells) c left join (
            select r.key, r.field, platform.say(max(r.reason)) as problem from (
                select * from catalog.find_broken_constraints(cells)
                union all
                select * from catalog.find_rival_cells(cells)
            ) r group by r.key, r.field
        ) broken using (key, field)
    );
    edits := array(select c from unnest(cells) c where c.problem is null);
    return (
        cardinality(lines),
        array(select h from catalog.judge_sheet_headers(sheets) h) || bad_lines || cells,
        array(select c from catalog.make_field_changes(edits, lines) c)
            || array(select c from catalog.make_list_changes(edits) c)
    )::catalog.judged_sheets;
end;
$$;

comment on function catalog.judge_sheets is
'Compares a file''s cells with its export. A sheet is {name, rows: [[number, [cell, …]], …]}.';

grant execute on function catalog.judge_sheets to vitrina_admin;
