create function pricing.find_pairing_problems(first pricing.matched_line, second pricing.matched_line)
returns pricing.problem[]
language sql stable
as $$
    select array(
        select pricing.make_problem(first.line, 'HALVES_DO_NOT_MATCH.line')
        where (first.variant).variant_id is not null and (second.variant).variant_id is not null
            and ((first.variant).half_key = (second.variant).half_key) is not true
        union all
        select pricing.make_problem(first.line, 'OPTION_NOT_SPLITTABLE.line', option_id => c.option_id)
        from unnest(second.choices) c where c.quantity > 0 and not (c.offered).is_splittable
    );
$$;

comment on function pricing.find_pairing_problems is
'Why two dishes cannot be halves of one, as they were sent.';
