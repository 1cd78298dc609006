create function ordering.refused_items(sent ordering."order")
returns text[]
language plpgsql stable
as $$
begin
    if cardinality(sent.refused_ids) > 0 is not true then
        return '{}'::text[];
    end if;
    return array(
        select concat_ws(', ', l.product_name, nullif(l.variant_name, l.product_name))
        from ordering.order_line l
        where l.order_id = sent.id and array[l.iiko_dish_id, l.second_iiko_dish_id] && sent.refused_ids
        union
        select m.name from ordering.order_line_modifier m
        where m.order_id = sent.id and m.modifier_id = any(sent.refused_ids)
        order by 1
    );
end;
$$;

comment on function ordering.refused_items is
'The dishes and options over which the till refused an order, as its guest knows them.';

grant execute on function ordering.refused_items to vitrina_staff, vitrina_guest;
