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
        perform platform.refuse(401, 'SESSION_ENDED.sign_in_again');
    end if;
    return guest;
end;
$$;

comment on function customer.lock_current_guest is
'The signed-in guest, who now cannot be deleted meanwhile.';
