create function reporting.add_to_tally(present reporting.counted_order[], past reporting.counted_order[])
returns void
language sql
as $$
    insert into reporting.tally as t (
        scope_id, is_month, scope, subject, day, subject_id, currency,
        orders, revenue, bills, discounts, fees, refunds, failures, cancellations, quantity
    )
    select s.id, g.is_month, s.scope collate "C", d.subject collate "C", g.day, d.subject_id,
        d.currency collate "C", sum(d.orders), sum(d.revenue), sum(d.bills), sum(d.discounts), sum(d.fees),
        sum(d.refunds), sum(d.failures), sum(d.cancellations), sum(d.quantity)
    from (select * from reporting.find_difference(present, past, '{ALL,HOUR,PRODUCT,PROMOTION}') offset 0) d,
        lateral (
            values ('RESTAURANT', d.restaurant_id), ('FRANCHISEE', d.franchisee_id), ('CHAIN', 0)
        ) s (scope, id),
        lateral (values (false, d.day), (true, date_trunc('month', d.day::timestamp)::date)) g (is_month, day)
    group by 1, 2, 3, 4, 5, 6, 7
    on conflict on constraint tally_pkey do update
    set orders = t.orders + excluded.orders, revenue = t.revenue + excluded.revenue,
        bills = t.bills + excluded.bills, discounts = t.discounts + excluded.discounts,
        fees = t.fees + excluded.fees, refunds = t.refunds + excluded.refunds,
        failures = t.failures + excluded.failures, cancellations = t.cancellations + excluded.cancellations,
        quantity = t.quantity + excluded.quantity;
$$;

comment on function reporting.add_to_tally is
'Moves the days and months of the restaurants, their franchisees and the chain by what orders have become.';
