create function pricing.adjust_quote(quote pricing.quote, added pricing.adjustment[])
returns pricing.quote
language plpgsql immutable
as $$
begin
    quote.adjustments := quote.adjustments || added;
    select coalesce(-sum(a.amount) filter (where a.amount < 0), 0),
        coalesce(sum(a.amount) filter (where a.amount > 0), 0)
    into quote.discount, quote.fee
    from unnest(quote.adjustments) a;
    quote.total := quote.subtotal - quote.discount + quote.fee;
    return quote;
end;
$$;

comment on function pricing.adjust_quote is 'A quote with more adjustments, and the sums that follow.';
