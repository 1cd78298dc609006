create function ordering.split_by_vat(sent ordering."order", whole payment.line)
returns payment.line[]
language plpgsql stable
as $$
begin
    return (
        with apart as (
            select m.position, format('%s (%s)', m.name, l.product_name) as name, own.vat,
                case when l.unit is null then m.quantity * l.quantity else 1 end as quantity,
                round(
                    m.modifier_unit_price * (m.quantity - m.free_quantity)
                        * case when m.is_per_line then 1 else l.quantity end, 2
                ) as total
            from ordering.order_line l
            join ordering.order_line_modifier m on (m.order_id, m.line_position) = (l.order_id, l.position)
            join iiko_import.modifier x on (x.restaurant_id, x.modifier_id) = (l.restaurant_id, m.modifier_id)
            cross join ordering.vat_in(sent, x.tax) own (vat)
            where (l.order_id, l.position) = (sent.id, whole.position) and own.vat <> coalesce(whole.vat, '')
                and m.modifier_unit_price > 0 and m.quantity > m.free_quantity
        )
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
'A line at its full price, as its dish and each paid option that has another VAT, such as a set''s drink.';
