create function api_guest.login(
    phone text, code text, cookie boolean default true,
    consent_version integer default null, advertising_version integer default null
)
returns customer.tokens_json
language sql security definer
set search_path = ''
return customer.login(phone, code, cookie is not false, consent_version, advertising_version);

comment on function api_guest.login is
'Signs in with a code. An app, or a site on another origin, sets cookie to false. '
'Each version is that of a consent text whose box the guest ticked.';

grant execute on function api_guest.login to vitrina_anon, vitrina_guest;
