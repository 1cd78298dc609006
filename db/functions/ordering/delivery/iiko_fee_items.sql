create function ordering.iiko_fee_items(sent ordering."order")
returns jsonb[]
language plpgsql stable
as $$
begin
    return array(
        select jsonb_build_object(
            'type', 'Product', 'productId', a.iiko_product_id, 'productSizeId', f.size_id, 'amount', 1,
            'price', a.amount
        )
        from ordering.order_adjustment a
        left join pricing.delivery_fee f
            on (f.restaurant_id, f.product_id) = (sent.restaurant_id, a.iiko_product_id)
        where (a.order_id, a.kind) = (sent.id, 'DELIVERY_FEE') and not exists (
            select from ordering.restaurant_setting s
            where s.restaurant_id = sent.restaurant_id and s.till_adds_fee
        )
    );
end;
$$;

comment on function ordering.iiko_fee_items is
'An order''s fee as an item, unless the till adds that itself.';
