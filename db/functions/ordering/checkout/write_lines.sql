create function ordering.write_lines(placed ordering."order", quote pricing.quote)
returns void
language sql
as $$
    insert into ordering.order_line (
        order_id, position, restaurant_id, catalog_product_id, catalog_variant_id, product_name, variant_name,
        iiko_dish_id, iiko_size_id, unit_price, quantity, unit, total, removed_defaults
    )
    select placed.id, l.ordinality, placed.restaurant_id, l.product_id, l.variant_id, l.product_name,
        l.variant_name, l.dish_id, l.size_id, l.unit_price * 0.01, l.quantity, l.unit, l.total * 0.01,
        ordering.removed_defaults(l.product_id, l.imported_dish_id, l.options)
    from unnest(quote.lines) with ordinality l;

    insert into ordering.order_line_modifier (
        order_id, line_position, position, catalog_option_id, name, modifier_id, modifier_group_id,
        modifier_unit_price, quantity, free_quantity, is_per_line
    )
    select placed.id, l.ordinality, o.ordinality, o.option_id, o.name, o.modifier_id,
        nullif(o.group_id, 'ungrouped')::uuid, o.unit_price * 0.01, o.quantity, o.free_quantity, o.is_per_line
    from unnest(quote.lines) with ordinality l, unnest(l.options) with ordinality o;
$$;

comment on function ordering.write_lines is 'Copies a quote''s lines into an order.';
