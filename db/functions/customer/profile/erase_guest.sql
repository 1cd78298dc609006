create function customer.erase_guest(guest_id bigint)
returns boolean
language plpgsql
as $$
declare
    guest customer.customer;
begin
    perform pg_advisory_xact_lock_shared(hashtextextended('guest deletion', 0));
    -- The code before the account, as signing in locks them.
    perform customer.erase_codes(c.phone) from customer.customer c where c.id = guest_id;
    select * into guest from customer.customer c where c.id = guest_id and c.deleted_at is null for update;
    if not found then
        return false;
    end if;
    perform customer.leave_phone(guest);
    perform customer.withdraw_consent(guest, '{CONSENT,ADVERTISING_CONSENT}', 'ACCOUNT_DELETED');
    update customer.customer c
    set (phone, name, email, birthday, last_login_at, deleted_at) = (null, null, null, null, null, now())
    where c.id = guest.id;
    delete from customer.session s where s.customer_id = guest.id;
    update customer.name_lookup l set (query, addresses) = (null, null) where l.customer_id = guest.id;
    delete from customer.saved_address a where a.customer_id = guest.id;
    update customer.block b set customer_id = null where b.customer_id = guest.id;
    perform platform.publish('customer_deleted', jsonb_build_object('customer_id', guest.id));
    return true;
end;
$$;

comment on function customer.erase_guest is
'Erases a guest, and tells the other modules. It gives false if there was nobody to erase.';
