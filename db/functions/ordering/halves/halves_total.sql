create function ordering.halves_total(of_order bigint)
returns numeric
language sql stable
as $$
    select sum(l.quantity * (l.unit_price + (
        select coalesce(sum(m.modifier_unit_price * (m.quantity - m.free_quantity)), 0)
        from ordering.order_line_modifier m
        where (m.order_id, m.line_position) = (l.order_id, l.position) and m.half is not null
    )))
    from ordering.order_line l where l.order_id = of_order and l.second_variant_id is not null;
$$;

comment on function ordering.halves_total is
'What an order''s halves and their own options cost, or null if it has none.';
