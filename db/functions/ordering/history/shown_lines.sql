create function ordering.shown_lines(of_order bigint)
returns jsonb
language plpgsql stable
-- Or it would be planned anew for each order, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
begin
    return (
        select coalesce(jsonb_agg(jsonb_build_object(
            'product_id', l.catalog_product_id, 'variant_id', l.catalog_variant_id,
            'product_name', l.product_name, 'variant_name', l.variant_name, 'quantity', l.quantity,
            'comment', ordering.dish_comment(l),
            'unit_price', platform.minor_units(l.unit_price), 'total', platform.minor_units(l.total),
            'discount', platform.minor_units(l.discount),
            'options', array(select o from ordering.shown_options(l, false) o)
        ) || jsonb_strip_nulls(jsonb_build_object(
            'unit', l.unit, 'set_id', l.set_id, 'slot', l.slot,
            'second_half', case when l.second_variant_id is not null then jsonb_build_object(
                'product_id', l.second_product_id, 'variant_id', l.second_variant_id,
                'product_name', l.second_product_name, 'unit_price', platform.minor_units(l.second_unit_price),
                'options', array(select o from ordering.shown_options(l, true) o)
            ) end
        )) order by l.position), '[]')
        from ordering.order_line l where l.order_id = of_order
    );
end;
$$;

comment on function ordering.shown_lines is
'An order''s lines for people. They also serve as a cart to quote.';

grant execute on function ordering.shown_lines to vitrina_staff, vitrina_guest;
