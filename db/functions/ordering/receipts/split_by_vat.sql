create function ordering.split_by_vat(sent ordering."order", whole payment.line)
returns payment.line[]
language plpgsql stable
as $$
begin
    return (
        with line as materialized (
            select l.*, case when l.second_iiko_dish_id is not null then
                ordering.vat_in(sent, ordering.dish_facts(sent, l.second_iiko_dish_id, l.iiko_size_id) -> 'tax')
            end as second_vat
            from ordering.order_line l where (l.order_id, l.position) = (sent.id, whole.position)
        ),
        part (position, name, vat, quantity, total) as (
            select 1, format('½ %s (%s)', l.second_product_name, l.product_name), l.second_vat, l.quantity,
                l.second_unit_price * l.quantity
            from line l where l.second_unit_price > 0
            union all
            select m.position + 2, format('%s (%s)', m.name, l.product_name),
                coalesce(ordering.vat_in(sent, x.tax), case when m.half = 2 then l.second_vat else whole.vat end),
                case when l.unit is null then m.quantity * l.quantity else 1 end,
                0.01 * storefront.option_total(
                    platform.minor_units(m.modifier_unit_price) * (m.quantity - m.free_quantity),
                    l.quantity, m.is_per_line
                )
            from line l
            join ordering.order_line_modifier m on (m.order_id, m.line_position) = (l.order_id, l.position)
            left join iiko_import.modifier x on (x.restaurant_id, x.modifier_id) = (l.restaurant_id, m.modifier_id)
            where m.modifier_unit_price > 0 and m.quantity > m.free_quantity
        ),
        apart as (select * from part p where p.vat is distinct from whole.vat)
        select array(
            select (
                null, 0, whole.name, whole.quantity, whole.unit,
                whole.total - coalesce(sum(a.total), 0), whole.vat, whole.is_service
            )::payment.line from apart a
            union all
            select (null, a.position, a.name, a.quantity, null, a.total, a.vat, false)::payment.line
            from apart a
        )
    );
end;
$$;

comment on function ordering.split_by_vat is
'A line at its full price, as its dish and each part that has another VAT: a second half or a paid option.';
