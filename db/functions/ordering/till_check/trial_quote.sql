create function ordering.trial_quote(kind text, of_restaurant bigint, line jsonb)
returns pricing.quote
language plpgsql stable
as $$
declare
    quote pricing.quote := ordering.at_full_price(
        ordering.quote_cart(pricing.make_context(of_restaurant), jsonb_build_array(line))
    );
    -- With kopecks, which a till that rounds would lose.
    discount numeric := least(1001, div(quote.subtotal, 2));
begin
    if kind <> 'DISCOUNT' then
        return quote;
    end if;
    quote.line_discounts := array[discount];
    return pricing.adjust_quote(quote, array[pricing.make_adjustment('PROMOTION', 'ТЕСТ', -discount)]);
end;
$$;

comment on function ordering.trial_quote is
'A test order''s quote: at full price, unless it tries a discount.';
