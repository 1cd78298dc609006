create function pricing.make_quote(context pricing.context, cart pricing.matched_cart)
returns pricing.quote
language plpgsql stable
as $$
declare
    problems pricing.problem[] := cart.problems
        || pricing.find_offer_problems(cart.lines) || pricing.find_option_limit_problems(cart.lines);
    lines pricing.quote_line[] := case when problems = '{}' then pricing.price_lines(cart.lines) end;
    adjustments pricing.adjustment[] := array[]::pricing.adjustment[];
begin
    problems := problems || pricing.find_order_limit_problems(cart.lines, lines, context.is_partial);
    if problems <> '{}' then
        perform pricing.refuse_cart(cart.lines, problems);
    end if;
    return (context, lines, adjustments, (
        select sum(x.amount) from (
            select l.total from unnest(lines) l union all select a.amount from unnest(adjustments) a
        ) x (amount)
    ))::pricing.quote;
end;
$$;

comment on function pricing.make_quote is 'What a cart costs; or an error with every problem that it has.';
