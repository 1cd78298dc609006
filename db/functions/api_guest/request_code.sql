create function api_guest.request_code(
    phone text, language text default 'ru', is_new_phone boolean default false
)
returns customer.sent_code_json
language sql security definer
set search_path = ''
return customer.request_code(phone, language, is_new_phone);

comment on function api_guest.request_code is
'Sends a code by SMS, in Russian or English ("en"). With is_new_phone, the SMS says that it is for a change.';

grant execute on function api_guest.request_code to vitrina_anon, vitrina_guest;
