create function pricing.adjust_quote(quote pricing.quote, added pricing.adjustment[])
returns pricing.quote
language plpgsql immutable
as $$
declare
    adjustment pricing.adjustment;
begin
    quote.adjustments := quote.adjustments || added;
    quote.discount := 0;
    quote.fee := 0;
    foreach adjustment in array quote.adjustments loop
        quote.discount := quote.discount - least(adjustment.amount, 0);
        quote.fee := quote.fee + greatest(adjustment.amount, 0);
    end loop;
    quote.total := quote.subtotal - quote.discount + quote.fee;
    return quote;
end;
$$;

comment on function pricing.adjust_quote is 'A quote with more adjustments, and the sums that follow.';
