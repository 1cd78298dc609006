create function pricing.match_halves(context pricing.context, cart pricing.matched_cart, lines jsonb)
returns pricing.matched_cart
language plpgsql stable
as $$
declare
    halved integer[];
    seconds pricing.matched_cart;
    whole pricing.matched_line;
    half pricing.matched_line;
    problems pricing.problem[];
begin
    if not lines @? '$[*].second_half.type() ? (@ != "null")' then
        return cart;
    end if;
    halved := array(
        select l.number - 1 from jsonb_array_elements(lines) with ordinality l (body, number)
        where l.body -> 'second_half' <> 'null'
    );
    -- The second halves are read as a cart of their own, in which each has the place of its line.
    seconds := pricing.match_cart(context, pricing.read_cart((
        select jsonb_agg(case
            when l.number - 1 = any(halved) then jsonb_build_object(
                'variant_id', l.body #> '{second_half,variant_id}',
                'options', l.body #> '{second_half,options}'
            )
            else '{"variant_id": 0}'
        end order by l.number)
        from jsonb_array_elements(lines) with ordinality l (body, number)
    )));
    problems := seconds.problems;
    cart.second_halves := array[]::pricing.matched_line[];
    foreach half in array seconds.lines loop
        whole := (select l from unnest(cart.lines) l where l.line = half.line and l.line = any(halved));
        continue when whole.line is null;
        problems := problems || pricing.find_pairing_problems(whole, half);
        half.quantity := whole.quantity;
        -- The dough is chosen once, with the first half.
        half.choices := array(
            select c from unnest(half.choices) c where (c.offered).is_splittable is not false
        );
        cart.second_halves := cart.second_halves || pricing.halve_prices(half);
        cart.lines[array_position(cart.lines, whole)] := pricing.halve_prices(whole);
    end loop;

    cart.problems := cart.problems || pricing.of_second_half(
        problems || pricing.find_offer_problems(cart.second_halves)
        || pricing.find_option_limit_problems(cart.second_halves)
    );
    return cart;
end;
$$;

comment on function pricing.match_halves is
'Adds to a cart the second halves that were sent, with their problems, and halves the prices of such lines.';
