create function api_guest.allow_advertising(version integer)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    guest customer.customer := customer.lock_current_guest();
begin
    perform customer.limit_consent_changes(guest.id);
    perform customer.give_consent(guest, 'ADVERTISING_CONSENT', version, 'version', 'PROFILE');
end;
$$;

comment on function api_guest.allow_advertising is 'Agrees to this version of the advertising consent text.';

grant execute on function api_guest.allow_advertising to vitrina_guest;
