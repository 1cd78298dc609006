create function pricing.find_quantity_problems(lines pricing.matched_line[])
returns pricing.problem[]
language plpgsql stable
as $$
begin
    return array(
        select case
            when (l.variant).sold_by is null then pricing.make_problem(
                l.line, 'INVALID_VALUE', 'It is sold by the piece, so its quantity is a whole number.',
                'quantity'
            )
            when l.quantity < (l.variant).sold_by.min then pricing.make_problem(
                l.line, 'QUANTITY_BELOW_MIN', format('Order at least %s.', (l.variant).sold_by.min),
                'quantity', bound => (l.variant).sold_by.min
            )
            else pricing.make_problem(
                l.line, 'QUANTITY_OFF_STEP', format('Order a multiple of %s.', (l.variant).sold_by.step),
                'quantity', bound => (l.variant).sold_by.step
            )
        end
        from unnest(lines) l
        where (l.variant).variant_id is not null and (
            l.quantity % coalesce((l.variant).sold_by.step, 1) <> 0 or l.quantity < (l.variant).sold_by.min
        )
    );
end;
$$;

comment on function pricing.find_quantity_problems is
'The lines that take a part of a piece, or a weight that their dish is not sold in.';
