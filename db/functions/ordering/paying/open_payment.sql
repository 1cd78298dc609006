create function ordering.open_payment(sent ordering."order")
returns void
language plpgsql
as $$
declare
    opened_id bigint;
begin
    select payment.open(
        o.shop_id, sent.id, format('Заказ №%s, %s', sent.id, r.name), sent.total, sent.currency,
        sent.payment_method, sent.return_url
    ) into opened_id
    from ordering.online_payment o join restaurant.restaurant r on r.id = o.restaurant_id
    where o.restaurant_id = sent.restaurant_id and o.obstacle is null;
    if opened_id is null then
        perform ordering.fail_order(sent.id, 'PAYMENT_UNAVAILABLE');
        return;
    end if;
    perform ordering.describe_sale(sent, opened_id);
    perform payment.advance(opened_id);
end;
$$;

comment on function ordering.open_payment is
'Begins an attempt to pay an order, into the shop of its restaurant''s legal entity.';
