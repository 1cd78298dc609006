create function api_guest.pay_order(
    order_id bigint, payment_type_id uuid default null, payment_method text default null,
    return_url text default null
)
returns api_guest.orders
language plpgsql
as $$
begin
    perform ordering.pay_order(order_id, payment_type_id, payment_method, return_url);
    return (select o from api_guest.orders o where o.id = order_id);
end;
$$;

comment on function api_guest.pay_order is
'For an order that awaits payment: makes another link, or with a type paid on receipt sends the order on.';

grant execute on function api_guest.pay_order to vitrina_guest;
