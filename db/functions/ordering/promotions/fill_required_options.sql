create function ordering.fill_required_options(context pricing.context, lines jsonb)
returns jsonb
language plpgsql stable
as $$
declare
    offer storefront.offer := storefront.find_offer(
        context.restaurant_id, context.moment,
        array(select l.variant_id from unnest((pricing.read_cart(lines)).lines) l), '{}', context.is_preview
    );
begin
    return (
        select jsonb_agg(case when jsonb_typeof(l.value) <> 'object' then l.value else ordering.trial_line(
            offer, pricing.cart_number(l.value -> 'variant_id'), 1, '{}', null
        ) || l.value end order by l.ordinality)
        from jsonb_array_elements(lines) with ordinality l
    );
end;
$$;

comment on function ordering.fill_required_options is
'Gives each line that names no options the cheapest of those that its dish requires.';
