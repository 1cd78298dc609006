create function find_order_guest(order_id bigint)
returns bigint
language sql stable
as $$
    select platform.require('guests.read');
    select platform.require('orders.read');
    select platform.visible('ordering."order"', order_id);
    select o.customer_id from ordering."order" o where o.id = order_id and not o.awaits_erasure;
$$;

comment on function find_order_guest is
'The guest_id of an order, or null if it is a test or its guest is erased.';

grant execute on function find_order_guest to vitrina_staff;
