create function notification.publish_if_wanted(of_topic text, changed_id bigint)
returns void
language plpgsql
as $$
begin
    if not exists (select from notification.receiver r where r.enabled and of_topic = any(r.topics)) then
        return;
    elsif of_topic = 'order.changed' then
        perform platform.publish('order_moved', jsonb_build_object('order_id', changed_id));
    else
        perform platform.publish('menu_changed', jsonb_build_object('restaurant_id', changed_id));
    end if;
end;
$$;

comment on function notification.publish_if_wanted is
'Publishes a change only if a receiver wants it. The rest is left to the event, so an order waits for none.';
