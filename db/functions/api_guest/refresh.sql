create function api_guest.refresh(refresh_token text default null)
returns customer.tokens_json
language sql security definer
set search_path = ''
return customer.refresh_session(refresh_token);

comment on function api_guest.refresh is
'Trades the refresh token, or else the cookie, for new tokens. It may be repeated for a minute.';

grant execute on function api_guest.refresh to vitrina_anon, vitrina_guest;
