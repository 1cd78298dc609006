create function notification.watch_orders()
returns trigger
language plpgsql
as $$
begin
    perform notification.publish_if_wanted('order.changed', new.id) where new.till_check_id is null;
    return null;
end;
$$;

comment on function notification.watch_orders is 'Announces a guest''s new order, and each new status.';

create trigger announce_placed after insert on ordering."order"
for each row execute function notification.watch_orders();

create trigger announce_moved after update on ordering."order"
for each row when (new.status <> old.status) execute function notification.watch_orders();
