create function reporting.split_by_product(of_order bigint, line_refunds bigint[])
returns table (product_id bigint, revenue bigint, discount bigint, refunds bigint, quantity numeric)
language sql stable
as $$
    select part.product_id, sum(part.total - part.discount - part.refunds)::bigint,
        sum(part.discount)::bigint, sum(part.refunds)::bigint, sum(part.quantity)
    from ordering.order_line l,
        lateral (
            select platform.minor_units(l.total), platform.minor_units(l.discount),
                coalesce(line_refunds[l.position], 0), l.quantity
        ) whole (total, discount, refunds, quantity),
        lateral (
            select (whole.total * share)::bigint, (whole.discount * share)::bigint,
                (whole.refunds * share)::bigint, l.quantity * 0.5
            from (
                select l.second_unit_price / greatest(l.unit_price, 0.01)
            ) half (share)
        ) second (total, discount, refunds, quantity),
        lateral (
            values (
                l.catalog_product_id, whole.total - coalesce(second.total, 0),
                whole.discount - coalesce(second.discount, 0), whole.refunds - coalesce(second.refunds, 0),
                case when l.second_product_id is null then whole.quantity else second.quantity end
            ),
            (l.second_product_id, second.total, second.discount, second.refunds, second.quantity)
        ) part (product_id, total, discount, refunds, quantity)
    where l.order_id = of_order and part.product_id is not null
    group by part.product_id;
$$;

comment on function reporting.split_by_product is
'Each product''s part of an order. Two halves share their line by their prices.';
