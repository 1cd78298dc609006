create function customer.lock_current_guest()
returns customer.customer
language plpgsql
as $$
declare
    guest_id bigint := customer.current_guest_id();
    guest customer.customer;
begin
    select * into guest from customer.customer c where c.id = guest_id for update;
    if guest.deleted_at is not null then
        raise sqlstate 'PT401' using message = 'SESSION_ENDED', detail = 'Sign in again.';
    end if;
    return guest;
end;
$$;

comment on function customer.lock_current_guest is
'The signed-in guest, who now cannot be deleted meanwhile.';
