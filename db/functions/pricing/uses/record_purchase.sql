create function pricing.record_purchase(of_order bigint, quote pricing.quote)
returns void
language plpgsql
as $$
declare
    purchase pricing.purchase;
begin
    insert into pricing.purchase (
        order_id, customer_id, phone_hash, restaurant_id, total, code_key, promotion_ids, costs
    )
    select of_order, c.id, customer.keyed_hash(c.phone), (quote.context).restaurant_id, quote.total,
        case when (quote.code_verdict).reason is null then pricing.code_key((quote.context).promo_code) end,
        coalesce(used.ids, '{}'), used.costs
    from customer.customer c, (
        select array_agg(a.promotion_id) as ids, array_agg(-a.amount) as costs
        from unnest(quote.adjustments) a where a.promotion_id is not null
    ) used
    where c.id = (quote.context).customer_id
    returning * into purchase;
    perform pricing.count_purchase(purchase, 1);
end;
$$;

comment on function pricing.record_purchase is 'Spends what an order has used.';
