create function ordering.quote_cart(context pricing.context, lines jsonb)
returns pricing.quote
language plpgsql stable
-- A short cart looks cheaper than the ten rows that a kept plan assumes, so each would be planned anew.
set plan_cache_mode = force_generic_plan
as $$
declare
    -- Being stable, this reads everything as of one moment.
    cart pricing.matched_cart := pricing.match_cart(context, pricing.read_cart(lines));
begin
    if context.due_at is not null and context.service is not null then
        perform ordering.require_slot(context);
    end if;
    cart := pricing.match_halves(context, cart, lines);
    cart.problems := cart.problems || ordering.find_stock_problems(context.restaurant_id, cart);
    return pricing.apply_promotions(pricing.make_quote(context, cart), cart.lines, lines);
end;
$$;

comment on function ordering.quote_cart is
'The quote for a cart as a client sent it, if other orders have left enough; or every problem that it has.';
