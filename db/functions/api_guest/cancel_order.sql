create function api_guest.cancel_order(order_id bigint)
returns api_guest.orders
language sql
as $$
    select ordering.cancel_as_guest(order_id);
    select * from api_guest.orders o where o.id = order_id;
$$;

comment on function api_guest.cancel_order is
'Cancels an order until cooking starts. Its progress is CANCELLING while a till has yet to answer.';

grant execute on function api_guest.cancel_order to vitrina_guest;
