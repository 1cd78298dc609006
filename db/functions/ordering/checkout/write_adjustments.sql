create function ordering.write_adjustments(placed ordering."order", quote pricing.quote)
returns void
language plpgsql
as $$
begin
    insert into ordering.order_adjustment (
        order_id, position, kind, name, line_position, amount, promotion_id, iiko_product_id
    )
    select placed.id, a.ordinality, a.kind, a.name, a.line + 1, a.amount * 0.01, a.promotion_id,
        a.iiko_product_id
    from unnest(quote.adjustments) with ordinality a;
end;
$$;

comment on function ordering.write_adjustments is 'Copies a quote''s discounts and fee into an order.';
