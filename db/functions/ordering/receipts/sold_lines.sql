create function ordering.sold_lines(sent ordering."order")
returns payment.line[]
language plpgsql stable
as $$
begin
    return (
        with sold (position, name, quantity, unit, total, paid, dish_id, size_id, is_fee) as (
            select l.position, concat_ws(', ', l.product_name, nullif(l.variant_name, l.product_name)),
                l.quantity, l.unit, l.total, l.total - l.discount, l.iiko_dish_id, l.iiko_size_id, false
            from ordering.order_line l where l.order_id = sent.id
            union all
            -- What the dishes leave of the total is the fee, less any discount on it.
            select dishes.last + 1, a.name, 1, null, a.amount, sent.total - dishes.paid, a.iiko_product_id,
                null, true
            from ordering.order_adjustment a, (
                select max(l.position), sum(l.total - l.discount)
                from ordering.order_line l where l.order_id = sent.id
            ) dishes (last, paid)
            where a.order_id = sent.id and a.kind = 'DELIVERY_FEE'
        )
        select array(
            select (
                null, row_number() over (order by s.position, part.position), part.name, part.quantity,
                part.unit, part.total, part.vat, part.is_service
            )::payment.line
            from sold s
            cross join ordering.dish_facts(sent, s.dish_id, s.size_id) facts
            cross join unnest(payment.spread(ordering.split_by_vat(sent, (
                null, s.position, s.name, s.quantity, s.unit, s.total, ordering.vat_in(sent, facts -> 'tax'),
                s.is_fee or facts ->> 'type' = 'SERVICE' is true
            )::payment.line), s.paid)) part
            order by s.position, part.position
        )
    );
end;
$$;

comment on function ordering.sold_lines is
'An order''s dishes and fee, each at what the guest pays for it, with the VAT of its tax category in iiko.';
