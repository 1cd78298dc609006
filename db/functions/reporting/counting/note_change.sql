create function reporting.note_change()
returns trigger
language plpgsql
as $$
begin
    if tg_table_name = 'order' then
        insert into reporting.changed_order (order_id) values (new.id);
    else
        insert into reporting.changed_order (order_id)
        select p.order_id from payment.payment p where p.id = new.payment_id and p.order_id is not null;
    end if;
    return null;
end;
$$;

comment on function reporting.note_change is 'Notes that an order may count differently now.';

-- No till has an order that is being placed, so a checkout fires none of these.
create trigger note_change_on_insert after insert on ordering."order"
for each row when (new.kitchen_status is not null or new.failure_code is not null)
execute function reporting.note_change();

create trigger note_change after update on ordering."order"
for each row when (
    coalesce(new.kitchen_status, new.failure_code, old.kitchen_status, old.failure_code) is not null
    and (old.kitchen_status, old.failure_code, old.placed_at, old.total, old.discount, old.payment_id)
    is distinct from
    (new.kitchen_status, new.failure_code, new.placed_at, new.total, new.discount, new.payment_id)
)
execute function reporting.note_change();

create trigger note_change after insert or update of status on payment.refund
for each row when (new.status = 'SUCCEEDED') execute function reporting.note_change();
