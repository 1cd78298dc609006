create function ordering.shown_lines(of_order bigint)
returns jsonb
language sql stable
as $$
    select coalesce(jsonb_agg(jsonb_build_object(
        'product_id', l.catalog_product_id, 'variant_id', l.catalog_variant_id,
        'product_name', l.product_name, 'variant_name', l.variant_name, 'quantity', l.quantity,
        'comment', ordering.dish_comment(l),
        'unit_price', platform.minor_units(l.unit_price), 'total', platform.minor_units(l.total),
        'options', array(
            select jsonb_build_object(
                'option_id', m.catalog_option_id, 'name', m.name,
                'group_id', coalesce(m.modifier_group_id::text, 'ungrouped'),
                'quantity', m.quantity, 'free_quantity', m.free_quantity,
                'unit_price', platform.minor_units(m.modifier_unit_price)
            ) || jsonb_strip_nulls(jsonb_build_object('is_per_line', nullif(m.is_per_line, false)))
            from ordering.order_line_modifier m
            where (m.order_id, m.line_position) = (l.order_id, l.position) order by m.position
        )
    ) || jsonb_strip_nulls(jsonb_build_object('unit', l.unit)) order by l.position), '[]')
    from ordering.order_line l where l.order_id = of_order;
$$;

comment on function ordering.shown_lines is
'An order''s lines for people. They also serve as a cart to quote.';

grant execute on function ordering.shown_lines to vitrina_staff, vitrina_guest;
