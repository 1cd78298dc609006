create function ordering.price_cart(
    restaurant_id bigint, lines jsonb, is_partial boolean default false, is_preview boolean default false
)
returns jsonb
language plpgsql stable
set enable_nestloop = off
set plan_cache_mode = force_generic_plan
as $$
declare
    -- Being stable, this reads everything as of one moment.
    cart ordering.cart := ordering.read_cart(lines);
    listing storefront.listing := storefront.list_variants(
        restaurant_id,
        array(select l.variant_id from unnest(cart.lines) l),
        array(select distinct o.option_id from unnest(cart.options) o),
        is_preview
    );
    matches ordering.cart_match[] := ordering.match_options(cart, listing);
    problems jsonb[] := cart.problems
        || ordering.offer_problems(cart, listing, matches)
        || ordering.limit_problems(cart, listing, matches)
        || ordering.stock_problems(restaurant_id, cart, listing, matches);
    priced jsonb := case when problems = '{}' then ordering.price_lines(cart, listing, matches) end;
begin
    problems := problems || ordering.order_problems(cart, listing, priced, is_partial);
    if problems <> '{}' then
        problems := ordering.mark_droppable_options(problems, cart, listing, matches);
        raise sqlstate 'PT422' using message = 'INVALID_CART lines',
            hint = 'The cart cannot be ordered as it is.',
            detail = (select jsonb_agg(p order by p -> 'line', p -> 'code', p) from unnest(problems) p);
    end if;
    return priced;
end;
$$;

comment on function ordering.price_cart is
'A cart''s prices in minor units, with its names and iiko''s ids; or every problem that it has. '
'A line''s "unit_price" is the dish alone, and "unit_total" adds its options. An option''s "quantity", '
'"free_quantity" and "total" are for one unit of the dish. A partial cart will get more lines.';
