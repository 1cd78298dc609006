create function ordering.count_refunds(of_order bigint)
returns void
language plpgsql
as $$
begin
    perform pricing.revise_revenue(o.id, platform.minor_units(o.total - sum(r.amount)))
    from ordering."order" o join payment.refund r on r.payment_id = o.payment_id
    where o.id = of_order and r.status = 'SUCCEEDED' group by o.id;
end;
$$;

comment on function ordering.count_refunds is 'Takes an order''s refunds out of its promotions'' revenue.';
