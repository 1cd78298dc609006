create function ordering.iiko_items(line ordering.order_line)
returns setof jsonb
language sql stable
as $$
    -- The shape is the till's business, so it follows the menu as it is now.
    with dish as (
        select d.id, d.source_data ->> 'order_item_type' = 'Compound' as is_compound
        from iiko_import.dish d
        where (d.restaurant_id, d.dish_id) = (line.restaurant_id, line.iiko_dish_id)
            and d.size_id is not distinct from line.iiko_size_id
    ),
    modifier as (
        select m.position, m.half, o.is_splittable is true as is_splittable, o.is_independent,
            jsonb_build_object(
                'productId', m.modifier_id, 'productGroupId', m.modifier_group_id, 'amount', m.quantity,
                'price', m.modifier_unit_price
                    * case when m.half is null then 1 else ordering.half_multiplier(line.restaurant_id) end
            ) as sent
        from ordering.order_line_modifier m
        left join iiko_import.dish_modifier o
            on (o.imported_dish_id, o.modifier_id) = ((select d.id from dish d), m.modifier_id)
            and o.group_id is not distinct from m.modifier_group_id
        where (m.order_id, m.line_position) = (line.order_id, line.position)
        order by m.position
    ),
    -- iiko counts an independent modifier once an item, so then each piece is an item of its own.
    item as (
        select case when bool_or(m.is_independent) and line.unit is null then line.quantity else 1 end
            as copies
        from modifier m
    )
    select jsonb_build_object(
        'productSizeId', line.iiko_size_id, 'amount', trim_scale(line.quantity / i.copies),
        -- A till may put back a default that is only left out.
        'comment', nullif(left(concat_ws(
            '; ', 'Без: ' || nullif(array_to_string(line.removed_defaults, ', '), ''),
            ordering.dish_comment(line)
        ), 255), '')
    ) || case
        when line.second_iiko_dish_id is not null then jsonb_build_object(
            'type', 'Compound', 'commonModifiers', array(select m.sent from modifier m where m.half is null)
        ) || (
            select jsonb_object_agg(c.name, jsonb_build_object(
                'productId', c.dish_id, 'price', c.price * ordering.half_multiplier(line.restaurant_id),
                'modifiers', array(select m.sent from modifier m where m.half = c.half)
            ))
            from (values
                (1, 'primaryComponent', line.iiko_dish_id, line.unit_price - line.second_unit_price),
                (2, 'secondaryComponent', line.second_iiko_dish_id, line.second_unit_price)
            ) c (half, name, dish_id, price)
        )
        when (select d.is_compound from dish d) then jsonb_build_object(
            'type', 'Compound',
            'primaryComponent', jsonb_build_object(
                'productId', line.iiko_dish_id, 'price', line.unit_price,
                'modifiers', array(select m.sent from modifier m where m.is_splittable)
            ),
            'commonModifiers', array(select m.sent from modifier m where not m.is_splittable)
        )
        else jsonb_build_object(
            'type', 'Product', 'productId', line.iiko_dish_id, 'price', line.unit_price,
            'modifiers', array(select m.sent from modifier m)
        )
    end
    from item i, generate_series(1, i.copies);
$$;

comment on function ordering.iiko_items is 'A line of an order as iiko takes it: one item, or one a piece.';
