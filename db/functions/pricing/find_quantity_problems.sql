create function pricing.find_quantity_problems(lines pricing.matched_line[])
returns pricing.problem[]
language plpgsql stable
as $$
declare
    l pricing.matched_line;
    sold_by catalog.sold_by;
    problems pricing.problem[] := '{}'::pricing.problem[];
begin
    -- A loop, since starting a query takes longer than it does for a usual cart.
    foreach l in array lines loop
        sold_by := (l.variant).sold_by;
        continue when (l.variant).variant_id is null
            or l.quantity % coalesce(sold_by.step, 1) = 0 and l.quantity >= coalesce(sold_by.min, 0);
        problems := problems || case
            when sold_by is null then pricing.make_problem(
                l.line, 'INVALID_VALUE.whole_quantity', 'quantity'
            )
            when l.quantity < sold_by.min then pricing.make_problem(
                l.line, 'QUANTITY_BELOW_MIN.line', 'quantity', bound => sold_by.min
            )
            else pricing.make_problem(
                l.line, 'QUANTITY_OFF_STEP.line', 'quantity', bound => sold_by.step
            )
        end;
    end loop;
    return problems;
end;
$$;

comment on function pricing.find_quantity_problems is
'The lines that take a part of a piece, or a weight that their dish is not sold in.';
