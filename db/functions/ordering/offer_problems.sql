create function ordering.offer_problems(
    cart ordering.cart, listing storefront.listing, matches ordering.cart_match[]
)
returns jsonb[]
language plpgsql stable
as $$
begin
    return array(
        select case
            when v.variant_id is null
                then ordering.cart_problem(l.line, 'UNKNOWN_VARIANT', 'It is not on this restaurant''s menu.')
            when reason = 'STOPPED' then ordering.cart_problem(l.line, 'SOLD_OUT', 'It is sold out.')
            when reason in ('OUT_OF_HOURS', 'OUT_OF_IIKO_HOURS')
                then ordering.cart_problem(l.line, 'OUT_OF_HOURS', 'It is not sold at this hour.')
            else ordering.cart_problem(l.line, 'UNAVAILABLE', 'It cannot be ordered now.')
        end
        from unnest(cart.lines) l
        left join unnest(listing.variants) v on v.variant_id = l.variant_id
        left join unnest(v.reasons) reason on true
        where v.reasons is distinct from '{}'
        union
        select ordering.cart_problem(m.line, p.code, p.message, option_id => m.option_id)
        from unnest(matches) m, lateral (values
            ((m.listed).option_id is null, 'UNKNOWN_OPTION',
                'The dish has no such option, or not in this group.'),
            (not (m.listed).is_available, 'OPTION_UNAVAILABLE', 'The option cannot be ordered now.'),
            (m.is_ambiguous, 'AMBIGUOUS_OPTION', 'The option is in two groups of the dish: add group_id.')
        ) p (applies, code, message)
        where p.applies
    );
end;
$$;

comment on function ordering.offer_problems is 'The variants and options of a cart that are not on sale.';
