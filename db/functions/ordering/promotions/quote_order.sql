create function ordering.quote_order(context pricing.context, lines jsonb, expected_total bigint)
returns pricing.quote
language plpgsql
as $$
declare
    quote pricing.quote := ordering.quote_cart(context, lines);
begin
    -- Orders that draw on a limit take turns in the whole chain, and each sees what the last has left.
    if quote.discount > 0 and pricing.has_limits(quote) then
        perform pg_advisory_xact_lock(hashtextextended('promotion limits', 0));
        quote := ordering.quote_cart(context, lines);
    end if;
    if quote.total > expected_total and (quote.code_verdict).reason <> 'BETTER_OFFER' then
        perform platform.refuse(
            422, 'PROMO_CODE_REFUSED.why', 'promo_code',
            jsonb_build_object('why', pricing.say_verdict(quote.code_verdict)),
            pricing.render_quote(quote)::jsonb
        );
    end if;
    return quote;
end;
$$;

comment on function ordering.quote_order is
'The quote that an order is written from. A code that the guest counted on in vain is refused, with why.';
