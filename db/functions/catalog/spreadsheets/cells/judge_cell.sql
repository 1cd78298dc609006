create function catalog.judge_cell(
    cell jsonb, col catalog.sheet_column, kind catalog.sheet_kind, words jsonb,
    out value jsonb, out problem text
)
language plpgsql stable
as $$
begin
    if kind.kind <> all(col.kinds) then
        problem := platform.say('BAD_CELL.not_for_' || kind.kind);
    elsif col.type = 'fact' then
        problem := platform.say(case col.field when 'product' then 'IGNORED.product' else 'IGNORED.iiko' end);
    else
        value := catalog.read_cell(cell, col, kind.shape::regtype, words);
    end if;
exception when sqlstate 'PT422' then
    get stacked diagnostics problem = pg_exception_detail;
end;
$$;

comment on function catalog.judge_cell is 'An edited cell''s value, or its problem.';
