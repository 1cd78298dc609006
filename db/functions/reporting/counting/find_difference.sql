create type reporting.difference as (
    restaurant_id bigint,
    franchisee_id bigint,
    currency text,
    day date,
    subject text,
    subject_id bigint,
    orders bigint,
    revenue bigint,
    bills bigint,
    discounts bigint,
    fees bigint,
    refunds bigint,
    failures bigint,
    cancellations bigint,
    quantity numeric
);

create function reporting.find_difference(
    present reporting.counted_order[], past reporting.counted_order[], subjects text[]
)
returns setof reporting.difference
language sql stable
as $$
    with side as (
        select 1 as sign, * from unnest(present) union all select -1, * from unnest(past)
    )
    select o.restaurant_id, o.franchisee_id, o.currency, o.day, part.subject, part.id,
        n.sold::bigint, n.sold * part.revenue, n.sold * o.revenue, n.sold * part.discount, n.sold * part.fee,
        n.sold * part.refunds, n.failed::bigint, n.cancelled::bigint, n.sold * part.quantity
    from side o,
        lateral (
            select o.sign * (o.outcome = 'SOLD')::integer, o.sign * (o.outcome = 'FAILED')::integer,
                o.sign * (o.outcome = 'CANCELLED')::integer
        ) n (sold, failed, cancelled),
        lateral (
            select 'ALL', 0::bigint, o.revenue, o.discount, o.fee, o.refunds, 0::numeric
            where 'ALL' = any(subjects)
            union all
            select 'HOUR', o.hour, o.revenue, o.discount, o.fee, o.refunds, 0
            where 'HOUR' = any(subjects)
            union all
            select 'PRODUCT', p.product_id, p.revenue, p.discount, 0, p.refunds, p.quantity
            from reporting.split_by_product(o.order_id, o.line_refunds) p
            where 'PRODUCT' = any(subjects)
            union all
            select 'PROMOTION', d.promotion_id, o.revenue, d.discount, o.fee, o.refunds, 0
            from reporting.order_discounts d
            where 'PROMOTION' = any(subjects) and o.discount > 0 and d.order_id = o.order_id
        ) part (subject, id, revenue, discount, fee, refunds, quantity);
$$;

comment on function reporting.find_difference is
'What to add to figures that have counted orders as they were, to count them as they are.';
