create function catalog.describe_sheets(judged catalog.judged_sheets)
returns jsonb
language sql stable
as $$
    with found as materialized (
        select c as cell, c.is_ignored, row_number() over (
            partition by c.is_ignored order by c.sheet, c.line nulls first, c.place
        ) as number
        from unnest(judged.cells) c where c.problem is not null
    ),
    told as materialized (
        select f.is_ignored, f.number, jsonb_build_object(
            'sheet', (f.cell).sheet, 'row', (f.cell).line, 'column', (f.cell).heading,
            'place', catalog.name_cell(f.cell), 'typed', left((f.cell).typed, 200),
            'message', (f.cell).problem
        ) as cell
        from found f where f.number <= case when f.is_ignored then 50 else 1000 end
    )
    select jsonb_build_object(
        'row_count', judged.row_count,
        'problem_count', (select count(*) from found f where not f.is_ignored),
        'problems', array(select t.cell from told t where not t.is_ignored order by t.number),
        'note_count', (select count(*) from found f where f.is_ignored),
        'notes', array(select t.cell from told t where t.is_ignored order by t.number)
    );
$$;

comment on function catalog.describe_sheets is 'A file''s first 1,000 bad cells, and 50 that are ignored.';

grant execute on function catalog.describe_sheets to vitrina_admin;
