create function ordering.pay_order(of_order bigint, type_id uuid, method text, return_url text)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    guest customer.customer := customer.lock_current_guest();
    sent ordering."order"
        := (select o from ordering."order" o where (o.id, o.customer_id) = (of_order, guest.id));
    chosen jsonb;
begin
    if sent.id is null then
        perform platform.refuse(404, 'NOT_FOUND.order', 'order_id', jsonb_build_object('id', of_order));
    end if;
    perform ordering.lock_orders(sent.restaurant_id);
    sent := ordering.take_payment(of_order);
    if sent.status not in ('AWAITING_PAYMENT', 'FAILED', 'CANCELLED') and sent.payment_kind <> 'ONLINE'
        and sent.iiko_payment_type_id = type_id then
        return;
    elsif sent.status <> 'AWAITING_PAYMENT' or sent.send_by < now() then
        perform platform.refuse(409, case
            when sent.payment_id is not null then 'NOT_AWAITING_PAYMENT.paid' else 'NOT_AWAITING_PAYMENT.over'
        end);
    end if;

    chosen := ordering.choose_payment(
        (ordering.terms(sent.restaurant_id)).payment_types, coalesce(type_id, sent.iiko_payment_type_id)
    );
    if chosen ->> 'kind' = 'ONLINE' then
        perform ordering.set_way_to_pay(of_order, coalesce(method, sent.payment_method), return_url);
        perform ordering.try_paying_again(o) from ordering."order" o where o.id = of_order;
    else
        update ordering."order" o
        set iiko_payment_type_id = type_id, payment_kind = chosen ->> 'kind', payment_name = chosen ->> 'name'
        where o.id = of_order;
        perform ordering.stop_awaiting(of_order, null);
    end if;
end;
$$;

comment on function ordering.pay_order is
'Lets the signed-in guest try to pay their waiting order again, or pay on receipt. A repeat changes nothing.';

grant execute on function ordering.pay_order to vitrina_guest;
