create function pricing.find_order_limit_problems(
    lines pricing.matched_line[], priced pricing.quote_line[], is_partial boolean
)
returns pricing.problem[]
language plpgsql stable
as $$
declare
    matched pricing.matched_line;
    is_plain boolean := true;
begin
    -- Most carts have nothing to count, and need not start the query.
    foreach matched in array lines loop
        is_plain := (matched.variant).max_per_order is null and (matched.variant).is_sold_alone
            and priced[matched.line + 1].total <> 0;
        exit when is_plain is not true;
    end loop;
    if is_plain then
        return array[]::pricing.problem[];
    end if;
    return array(
        select pricing.make_problem(
            l.line, 'ABOVE_MAX_PER_ORDER.line', bound => l.max_per_order
        )
        from (
            select x.line, (x.variant).max_per_order,
                sum(x.quantity) over (partition by (x.variant).product_id) as wanted
            from unnest(lines) x
        ) l
        where l.wanted > l.max_per_order
        union
        select pricing.make_problem(l.line, 'NOT_SOLD_ALONE.line')
        from unnest(lines) l
        where priced is not null and not is_partial and not exists (
            select from unnest(lines) x where (x.variant).is_sold_alone and priced[x.line + 1].total <> 0
        )
    );
end;
$$;

comment on function pricing.find_order_limit_problems is
'The products of which a cart has too many, and, once it is priced, the lines that nothing goes with.';
