create function ordering.write_lines(
    placed ordering."order", quote pricing.quote, sent_lines jsonb default null
)
returns void
language plpgsql
as $$
begin
    insert into ordering.order_line (
        order_id, position, restaurant_id, catalog_product_id, catalog_variant_id, product_name, variant_name,
        iiko_dish_id, iiko_size_id, unit_price, quantity, unit, total, discount, removed_defaults,
        second_product_id, second_variant_id, second_product_name, second_iiko_dish_id, second_unit_price,
        set_id, slot
    )
    select placed.id, l.ordinality, placed.restaurant_id, l.product_id, l.variant_id, l.product_name,
        l.variant_name, l.dish_id, l.size_id, l.unit_price * 0.01, l.quantity, l.unit, l.total * 0.01,
        coalesce(quote.line_discounts[l.ordinality], 0) * 0.01,
        case when l.second_half is null
            then ordering.removed_defaults(l.product_id, l.imported_dish_id, l.options)
            else ordering.removed_from_halves(quote.lines[l.ordinality]) end,
        (l.second_half).product_id, (l.second_half).variant_id, (l.second_half).product_name,
        (l.second_half).dish_id, (l.second_half).unit_price * 0.01,
        pricing.cart_number(sent -> 'set_id'), pricing.cart_number(sent -> 'slot')
    from unnest(quote.lines) with ordinality l,
        jsonb_array_element(sent_lines, l.ordinality::integer - 1) sent;

    insert into ordering.order_line_modifier (
        order_id, line_position, position, catalog_option_id, name, modifier_id, modifier_group_id,
        modifier_unit_price, quantity, free_quantity, is_per_line, half
    )
    select placed.id, l.ordinality, o.ordinality, o.option_id, o.name, o.modifier_id,
        nullif(o.group_id, 'ungrouped')::uuid, o.unit_price * 0.01, o.quantity, o.free_quantity,
        o.is_per_line, o.half
    from unnest(quote.lines) with ordinality l, unnest(l.options) with ordinality o;
end;
$$;

comment on function ordering.write_lines is 'Copies a quote''s lines into an order.';
