create function pricing.find_option_limit_problems(
    lines pricing.matched_line[], left_out pricing.problem[] default '{}'
)
returns pricing.problem[]
language plpgsql stable
as $$
begin
    return array(
        with chosen as (
            select l.line, c.option_id, (c.offered).group_id, (c.offered).min, (c.offered).max,
                (c.offered).group_min, (c.offered).group_max, c.is_ambiguous, case
                    when (l.line, c.option_id) in (
                        select p.line, p.option_id from unnest(left_out) p where p.option_id is not null
                    ) then 0 else c.quantity
                end as quantity
            from unnest(lines) l, unnest(l.choices) c where (c.offered).group_id is not null
        ),
        counted as (
            select c.line, c.option_id, c.group_id,
                case when c.option_id is null then 'GROUP' else 'OPTION' end as subject,
                case when c.option_id is null then min(c.group_min) else min(c.min) end as min,
                case when c.option_id is null then min(c.group_max) else min(c.max) end as max,
                sum(c.quantity) filter (where not c.is_ambiguous) as surely, sum(c.quantity) as at_most
            from chosen c group by c.line, c.group_id, rollup (c.option_id)
        )
        select pricing.make_problem(
            c.line, c.subject || p.ending || '.line',
            option_id => c.option_id, group_id => c.group_id, bound => p.bound
        )
        from counted c, lateral (
            select '_BELOW_MIN', c.min where c.at_most < c.min
            union all
            select '_ABOVE_MAX', c.max where c.surely > c.max
        ) p (ending, bound)
    );
end;
$$;

comment on function pricing.find_option_limit_problems is
'The options and groups of which a line has too few or too many, without the options of some other problems.';
