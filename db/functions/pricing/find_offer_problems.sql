create function pricing.find_offer_problems(lines pricing.matched_line[])
returns pricing.problem[]
language plpgsql stable
as $$
begin
    return array(
        select case
            when reason is null
                then pricing.make_problem(l.line, 'UNKNOWN_VARIANT.line')
            when reason = 'ALCOHOL'
                then pricing.make_problem(l.line, 'ALCOHOL.line')
            when reason = 'STOPPED' then pricing.make_problem(l.line, 'SOLD_OUT.line')
            when reason in ('OUT_OF_HOURS', 'OUT_OF_IIKO_HOURS')
                then pricing.make_problem(l.line, 'OUT_OF_HOURS.line')
            else pricing.make_problem(l.line, 'UNAVAILABLE.line')
        end
        from unnest(lines) l, unnest(coalesce((l.variant).reasons, '{null}')) reason
        where reason = any(storefront.shown_reasons()) is not false
        union
        select case
            when c.is_ambiguous
                then pricing.make_problem(l.line, 'AMBIGUOUS_OPTION.line', option_id => c.option_id)
            when not (c.offered).is_available
                then pricing.make_problem(l.line, 'OPTION_UNAVAILABLE.line', option_id => c.option_id)
            else pricing.make_problem(l.line, 'UNKNOWN_OPTION.line', option_id => c.option_id)
        end
        from unnest(lines) l, unnest(l.choices) c
        where c.quantity > 0 and (c.is_ambiguous or (c.offered).is_available is not true)
    );
end;
$$;

comment on function pricing.find_offer_problems is 'The variants and options of a cart that are not on sale.';
