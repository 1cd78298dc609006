create function customer.delete_account()
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    guest_id bigint := customer.current_guest_id();
    guest customer.customer;
begin
    perform pg_advisory_xact_lock_shared(hashtextextended('guest deletion', 0));
    -- The code before the account, as signing in locks them.
    perform customer.erase_codes(c.phone) from customer.customer c where c.id = guest_id;
    guest := customer.lock_current_guest();
    perform customer.leave_phone(guest);
    perform customer.withdraw_consent(guest, '{CONSENT,ADVERTISING_CONSENT}', 'ACCOUNT_DELETED');
    update customer.customer c
    set (phone, name, email, birthday, last_login_at, deleted_at) = (null, null, null, null, null, now())
    where c.id = guest.id;
    delete from customer.session s where s.customer_id = guest.id;
    update customer.name_lookup l set (query, addresses) = (null, null) where l.customer_id = guest.id;
    delete from customer.saved_address a where a.customer_id = guest.id;
    perform platform.set_cookie('guest', '', now());
    perform platform.publish('customer_deleted', jsonb_build_object('customer_id', guest.id));
end;
$$;

comment on function customer.delete_account is 'Erases the signed-in guest, and tells the other modules.';

grant execute on function customer.delete_account to vitrina_guest;
