create function ordering.find_stock_problems(of_restaurant bigint, cart pricing.matched_cart)
returns pricing.problem[]
language plpgsql stable
as $$
begin
    if not exists (select from iiko_import.stop s where s.restaurant_id = of_restaurant and s.balance > 0) then
        return array[]::pricing.problem[];
    end if;
    return array(
        with part as (
            select l.*, l.line in (select h.line from unnest(cart.second_halves) h) as is_half
            from unnest(cart.lines || cart.second_halves) l
        ),
        -- One id may be both a dish and a modifier, and they share its balance.
        need as materialized (
            select l.line, null::bigint as option_id, (l.variant).dish_id as item_id, (l.variant).size_id,
                ordering.stock_taken(l.quantity, l.is_half) as quantity,
                (l.variant).sold_by is not null as is_weighed
            from part l
            union all
            select l.line, c.option_id, (c.offered).modifier_id, (l.variant).size_id,
                ordering.stock_taken(
                    l.quantity, l.is_half and (c.offered).is_splittable, c.quantity,
                    pricing.is_per_line((l.variant).sold_by, c.offered)
                ),
                (l.variant).sold_by is not null
            from part l, unnest(l.choices) c where c.quantity > 0 and not c.is_ambiguous
        ),
        stock as materialized (
            select s.item_id, s.size_id,
                greatest(s.balance - ordering.held_units(of_restaurant, s.item_id, s.size_id), 0) as balance
            from iiko_import.stop s
            where s.restaurant_id = of_restaurant and s.balance > 0
                and s.item_id = any(array(select n.item_id from need n))
        ),
        drawn as (
            select n.line, n.option_id, s.balance,
                case when n.is_weighed then trim_scale(s.balance) else floor(s.balance) end as shown,
                sum(n.quantity) over (partition by s.item_id, s.size_id) as wanted
            from need n join stock s on iiko_import.stop_applies(s.item_id, s.size_id, n.item_id, n.size_id)
        )
        select pricing.make_problem(
            d.line, 'NOT_ENOUGH_LEFT.line',
            option_id => d.option_id, bound => min(d.shown)
        )
        from drawn d where d.wanted > d.balance group by d.line, d.option_id
    );
end;
$$;

comment on function ordering.find_stock_problems is
'Each dish and option of which the whole cart takes more than the stop list and other orders have left.';
