create function api_guest.refuse_advertising()
returns void
language sql security definer
set search_path = ''
return customer.withdraw_consent(customer.lock_current_guest(), '{ADVERTISING_CONSENT}', 'PROFILE');

comment on function api_guest.refuse_advertising is 'Withdraws the consent to advertising, if it was given.';

grant execute on function api_guest.refuse_advertising to vitrina_guest;
