create function ordering.follow_with_money()
returns trigger
language plpgsql
as $$
begin
    -- One statement may have changed the order again since this row was written.
    perform ordering.settle_payments(o) from ordering."order" o where o.id = new.id;
    return null;
end;
$$;

comment on function ordering.follow_with_money is 'Whatever becomes of an order, its money follows.';

create trigger follow_with_money after update on ordering."order"
for each row when (old.payment_kind = 'ONLINE') execute function ordering.follow_with_money();
