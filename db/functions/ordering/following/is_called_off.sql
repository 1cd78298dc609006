create function ordering.is_called_off(sent ordering."order")
returns boolean
language plpgsql stable
as $$
begin
    return ordering.shown_status(sent) in ('FAILED', 'UNCONFIRMED', 'CANCELLED');
end;
$$;

comment on function ordering.is_called_off is 'Whether a guest can no longer count on getting an order.';

create trigger announce_called_off after update on ordering."order"
for each row when (
    new.status in ('FAILED', 'CANCELLED') and new.customer_id is not null
    and ordering.is_called_off(new) and not ordering.is_called_off(old)
)
execute function ordering.announce_order('order_called_off');
