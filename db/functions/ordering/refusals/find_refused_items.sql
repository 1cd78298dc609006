create function ordering.find_refused_items(sent ordering."order", is_not_found boolean, words text)
returns ordering.refused_item[]
language sql stable
as $$
    with line as (
        select l.position, d.id, d.dish_id, d.size_id, d.name, d.state
        from ordering.order_line l
        join iiko_import.dish d on d.restaurant_id = l.restaurant_id
            and d.dish_id in (l.iiko_dish_id, l.second_iiko_dish_id)
            and d.size_id is not distinct from l.iiko_size_id
        where l.order_id = sent.id
    ),
    item as (
        select l.id, l.dish_id, l.size_id, null::uuid as modifier_id, l.name, l.state from line l
        union
        select l.id, l.dish_id, l.size_id, o.modifier_id, o.name, o.state
        from line l
        join ordering.order_line_modifier m on (m.order_id, m.line_position) = (sent.id, l.position)
        join iiko_import.dish_modifier o on (o.imported_dish_id, o.modifier_id) = (l.id, m.modifier_id)
            and o.group_id is not distinct from m.modifier_group_id
    ),
    -- An id in iiko's words outranks a name in quotes, and that the longest bare one.
    suspect as (
        select i.*, strength
        from item i, ordering.mention_strength(words, coalesce(i.modifier_id, i.dish_id), i.name) strength
        order by strength desc, case when strength = 1 then length(i.name) end desc fetch first row with ties
    )
    select array(
        select (s.id, s.dish_id, s.size_id, s.modifier_id, s.state = 'OK', s.strength = 3
        )::ordering.refused_item
        from suspect s
        where (s.strength > 0 or is_not_found and s.state <> 'OK')
            -- A dish that is named beside its modifier only says where that modifier is.
            and not exists (
                select from suspect o
                where s.strength > 0 and s.modifier_id is null and o.id = s.id and o.modifier_id <> s.dish_id
            )
    );
$$;

comment on function ordering.find_refused_items is
'The items that a refusal names. If a product is not found and none is named, those that the menu has lost.';
