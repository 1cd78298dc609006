create function ordering.keep_snapshot()
returns trigger
language plpgsql
as $$
begin
    raise sqlstate 'PT409' using message = 'ORDER_IS_FINAL', detail = 'What was ordered never changes.';
end;
$$;

comment on function ordering.keep_snapshot is 'Refuses any change to what a guest ordered.';

create trigger keep_snapshot before update or delete on ordering.order_line
for each row execute function ordering.keep_snapshot();

create trigger keep_snapshot before update or delete on ordering.order_line_modifier
for each row execute function ordering.keep_snapshot();

create trigger keep_snapshot
before update of iiko_order_id, restaurant_id, service, total, currency, iiko_terminal_group_id,
iiko_order_type_id, iiko_payment_type_id, payment_kind, payment_name on ordering."order"
for each row execute function ordering.keep_snapshot();
