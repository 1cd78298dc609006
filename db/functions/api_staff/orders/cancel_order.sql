create function cancel_order(order_id bigint, reason text)
returns void
language sql
as $$
    select platform.require('orders.cancel'), platform.require('orders.read');
    select ordering.cancel_as_staff(platform.visible('ordering."order"', order_id), reason);
$$;

comment on function cancel_order is
'Cancels an order that has not ended, for a reason that its guest sees. Follow "cancel_status" in "orders".';

grant execute on function cancel_order to vitrina_staff;
