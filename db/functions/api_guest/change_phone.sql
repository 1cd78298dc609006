create function api_guest.change_phone(phone text, code text)
returns customer.changed_phone_json
language sql security definer
set search_path = ''
return customer.change_phone(phone, code);

comment on function api_guest.change_phone is
'Moves the account to a phone that request_code has sent this code to, and ends its other sessions.';

grant execute on function api_guest.change_phone to vitrina_guest;
