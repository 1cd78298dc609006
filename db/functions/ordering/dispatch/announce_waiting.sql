create function ordering.announce_waiting()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish('order_waiting', jsonb_build_object('restaurant_id', o.restaurant_id))
    from ordering."order" o where o.id = new.order_id;
    return null;
end;
$$;

comment on function ordering.announce_waiting is
'Says that an order has waited longer than a live till takes.';

-- The fifth wait begins some five seconds after the first.
create trigger announce_waiting after update of waits on ordering.dispatch
for each row when (new.waits = 5 and old.waits < 5) execute function ordering.announce_waiting();
