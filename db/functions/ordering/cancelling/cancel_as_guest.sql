create function ordering.cancel_as_guest(of_order bigint)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    guest_id bigint := customer.current_guest_id();
begin
    if not exists (select from ordering."order" o where (o.id, o.customer_id) = (of_order, guest_id)) then
        perform platform.refuse(404, 'NOT_FOUND.order', 'order_id', jsonb_build_object('id', of_order));
    end if;
    perform ordering.cancel_order(of_order, 'GUEST', null);
end;
$$;

comment on function ordering.cancel_as_guest is 'Cancels an order of the signed-in guest.';

grant execute on function ordering.cancel_as_guest to vitrina_guest;
