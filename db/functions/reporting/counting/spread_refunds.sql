create function reporting.spread_refunds(of_order bigint, refunded bigint)
returns bigint[]
language sql stable
as $$
    with sent as (select o.payment_id, o.total from ordering."order" o where o.id = of_order),
    -- A payment lists the order's lines in their order, some of them in parts, and then the fee.
    paid_line as (
        select sum(l.total) over (order by l.position) as ends_at, (
            select coalesce(sum(x.total), 0)
            from payment.refund r join payment.refund_line x on (x.refund_id, x.position) = (r.id, l.position)
            where r.payment_id = l.payment_id and r.status = 'SUCCEEDED'
        ) as named
        from sent join payment.line l on l.payment_id = sent.payment_id
    ),
    line as (
        select l.position, n.named, l.paid - n.named as kept
        from (
            select position, total - discount as paid,
                sum(total - discount) over (order by position) as ends_at
            from ordering.order_line where order_id = of_order
        ) l, lateral (
            select coalesce(sum(p.named), 0) as named from paid_line p
            where p.ends_at > l.ends_at - l.paid and p.ends_at <= l.ends_at
        ) n
    ),
    unnamed as (
        select coalesce((refunded * 0.01 - n.named) / nullif(sent.total - n.named, 0), 0) as share
        from sent, (select coalesce(sum(named), 0) as named from paid_line) n
    )
    -- Running sums are rounded, so that no kopeck is lost.
    select array(
        select platform.minor_units(
            l.named + round(u.share * sum(l.kept) over so_far, 2)
            - round(u.share * (sum(l.kept) over so_far - l.kept), 2)
        )
        from line l, unnamed u window so_far as (order by l.position) order by l.position
    );
$$;

comment on function reporting.spread_refunds is
'What was refunded of each line of an order. A refund that names no lines is shared in proportion.';
