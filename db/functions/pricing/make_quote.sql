create function pricing.make_quote(context pricing.context, cart pricing.matched_cart)
returns pricing.quote
language plpgsql stable
as $$
declare
    problems pricing.problem[] := cart.problems
        || pricing.find_offer_problems(cart.lines) || pricing.find_quantity_problems(cart.lines)
        || pricing.find_option_limit_problems(cart.lines);
    lines pricing.quote_line[] := case when problems = '{}' then pricing.price_lines(cart.lines) end;
    line pricing.quote_line;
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

    quote.context := context;
    quote.lines := lines;
    quote.subtotal := 0;
    foreach line in array lines loop
        quote.subtotal := quote.subtotal + line.total;
    end loop;
    return pricing.add_delivery(pricing.adjust_quote(quote, '{}'));
end;
$$;

comment on function pricing.make_quote is 'What a cart costs; or an error with every problem that it has.';
