create function customer.delete_account()
returns void
language plpgsql security definer
set search_path = ''
as $$
begin
    if not customer.erase_guest(customer.current_guest_id()) then
        perform platform.refuse(401, 'SESSION_ENDED.sign_in_again');
    end if;
    perform platform.set_cookie('guest', '', now());
end;
$$;

comment on function customer.delete_account is 'Erases the signed-in guest.';

grant execute on function customer.delete_account to vitrina_guest;
