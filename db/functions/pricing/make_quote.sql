create function pricing.make_quote(context pricing.context, cart pricing.matched_cart)
returns pricing.quote
language plpgsql stable
as $$
declare
    problems pricing.problem[] := cart.problems
        || pricing.find_offer_problems(cart.lines) || pricing.find_quantity_problems(cart.lines)
        || pricing.find_option_limit_problems(cart.lines);
    lines pricing.quote_line[] := case when problems = '{}' then pricing.price_lines(cart.lines) end;
    quote pricing.quote;
begin
    if problems = '{}' and cart.second_halves is not null then
        lines := pricing.join_halves(lines, cart);
    end if;
    problems := problems
        || pricing.find_order_limit_problems(cart.lines || cart.second_halves, lines, context.is_partial);
    if problems <> '{}' then
        perform pricing.refuse_cart(cart, problems);
    end if;

    select context, lines, array[]::pricing.adjustment[], sum(l.total), 0, 0, sum(l.total)
    into quote.context, quote.lines, quote.adjustments, quote.subtotal, quote.discount, quote.fee, quote.total
    from unnest(lines) l;
    quote := pricing.add_delivery(quote);
    return quote;
end;
$$;

comment on function pricing.make_quote is 'What a cart costs; or an error with every problem that it has.';
