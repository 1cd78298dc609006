create function pricing.revise_revenue(of_order bigint, kept bigint)
returns void
language sql
as $$
    update pricing.tally t set revenue = t.revenue + kept - p.total
    from pricing.purchase p
    where p.order_id = of_order and p.total <> kept
        and t.promotion_id = any(p.promotion_ids) and t.restaurant_id = p.restaurant_id;
    update pricing.purchase p set total = kept where p.order_id = of_order and p.total <> kept;
$$;

comment on function pricing.revise_revenue is
'Counts an order, in its promotions'' revenue, for what refunds have left of it.';
