create function ordering.write_lines(placed ordering."order", priced jsonb)
returns void
language sql
as $$
    insert into ordering.order_line (
        order_id, position, restaurant_id, catalog_product_id, catalog_variant_id, product_name, variant_name,
        iiko_dish_id, iiko_size_id, unit_price, quantity, total, removed_defaults
    )
    select placed.id, e.position, placed.restaurant_id, l.product_id, l.variant_id, l.product_name,
        l.variant_name, l.iiko_dish_id, l.iiko_size_id, l.unit_price * 0.01, l.quantity, l.total * 0.01,
        ordering.removed_defaults(l.product_id, l.imported_dish_id, l.options)
    from jsonb_array_elements(priced -> 'lines') with ordinality e (line, position),
        jsonb_to_record(e.line) l (
            product_id bigint, variant_id bigint, product_name text, variant_name text, iiko_dish_id uuid,
            iiko_size_id uuid, unit_price numeric, quantity integer, total numeric, imported_dish_id bigint,
            options jsonb
        );

    insert into ordering.order_line_modifier (
        order_id, line_position, position, catalog_option_id, name, modifier_id, modifier_group_id,
        modifier_unit_price, quantity, free_quantity
    )
    select placed.id, e.position, c.position, m.option_id, m.name, m.modifier_id, m.modifier_group_id,
        m.unit_price * 0.01, m.quantity, m.free_quantity
    from jsonb_array_elements(priced -> 'lines') with ordinality e (line, position),
        jsonb_array_elements(e.line -> 'options') with ordinality c (chosen, position),
        jsonb_to_record(c.chosen) m (
            option_id bigint, name text, modifier_id uuid, modifier_group_id uuid, unit_price numeric,
            quantity integer, free_quantity integer
        );
$$;

comment on function ordering.write_lines is 'Freezes a priced cart as an order''s lines.';
