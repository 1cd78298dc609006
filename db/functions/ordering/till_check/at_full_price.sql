create function ordering.at_full_price(quote pricing.quote)
returns pricing.quote
language plpgsql stable
as $$
begin
    quote.adjustments := array(select a from unnest(quote.adjustments) a where a.kind <> 'PROMOTION');
    quote.line_discounts := null;
    return pricing.adjust_quote(quote, '{}');
end;
$$;

comment on function ordering.at_full_price is
'A quote without the running promotions, which would spoil a trial.';
