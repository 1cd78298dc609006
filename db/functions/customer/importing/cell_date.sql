create type customer.judged_date as (day date, problem text); -- noqa: RF04

create function customer.cell_date(field text, cell text, month_first boolean)
returns customer.judged_date
language plpgsql stable
as $$
declare
    day date;
    problem text;
begin
    if cell is null then
        return null;
    elsif cell !~ '^\d\d?[/-]\d' then
        day := customer.parse_date(cell);
    elsif month_first is not null then
        day := customer.parse_date(cell, month_first);
    elsif customer.parse_date(cell) <> customer.parse_date(cell, true) then
        problem := platform.say('GUEST_ROW.either_month');
    else
        day := coalesce(customer.parse_date(cell), customer.parse_date(cell, true));
    end if;
    problem := coalesce(problem, platform.say(customer.field_problem(field, cell, day)));
    return (case when problem is null then day end, problem)::customer.judged_date;
end;
$$;

comment on function customer.cell_date is 'A cell''s date, or why it has none. The order is never guessed.';
