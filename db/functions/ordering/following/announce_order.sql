create function ordering.announce_order()
returns trigger
language plpgsql
as $$
begin
    perform platform.publish(
        tg_argv[0], jsonb_build_object('order_id', new.id, 'restaurant_id', new.restaurant_id)
    );
    return null;
end;
$$;

comment on function ordering.announce_order is 'Publishes the event that a trigger names, about its order.';

create trigger announce_other_total after update of kitchen_total on ordering."order"
for each row when (ordering.total_differs(new) and not ordering.total_differs(old))
execute function ordering.announce_order('order_total_differs');

create trigger announce_failed_cancel after update of has_cancel_failed on ordering."order"
for each row when (new.has_cancel_failed and not old.has_cancel_failed)
execute function ordering.announce_order('order_not_cancelled');
