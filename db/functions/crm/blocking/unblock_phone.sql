create function crm.unblock_phone(typed_phone text)
returns boolean
language plpgsql security definer
set search_path = ''
as $$
declare
    hash bytea := customer.known_hash(customer.read_phone(typed_phone));
    guest_id bigint;
begin
    delete from customer.block b where b.phone_hash = hash returning b.customer_id into guest_id;
    if not found then
        return false;
    end if;
    perform crm.audit('UNBLOCK', guest_id);
    return true;
end;
$$;

comment on function crm.unblock_phone is 'Lifts a block and forgets its reason. False if there was none.';

grant execute on function crm.unblock_phone to vitrina_admin;
