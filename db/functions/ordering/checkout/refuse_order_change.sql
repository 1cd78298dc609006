create function ordering.refuse_order_change()
returns trigger
language plpgsql
as $$
begin
    perform platform.refuse(409, 'ORDER_IS_FINAL.snapshot');
    return null;
end;
$$;

comment on function ordering.refuse_order_change is 'Refuses any change to what a guest ordered.';

create trigger refuse_order_change before update or delete on ordering.order_line
for each row execute function ordering.refuse_order_change();

create trigger refuse_order_change before update or delete on ordering.order_line_modifier
for each row execute function ordering.refuse_order_change();

create trigger refuse_order_change before update or delete on ordering.order_adjustment
for each row execute function ordering.refuse_order_change();

create trigger refuse_order_change
before update of iiko_order_id, restaurant_id, service, total, discount, fee, currency,
iiko_terminal_group_id,
iiko_order_type_id, due_at on ordering."order"
for each row execute function ordering.refuse_order_change();

create trigger refuse_payment_change
before update of iiko_payment_type_id, payment_kind, payment_name on ordering."order"
for each row when (old.status <> 'AWAITING_PAYMENT') execute function ordering.refuse_order_change();
