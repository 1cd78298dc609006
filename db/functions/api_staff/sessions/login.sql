create function login(email text, password text)
returns iam.tokens_json
language sql security definer
set search_path = ''
return iam.login(iam.current_office(), email, password);

comment on function login is 'Signs in: a 15-minute access token, and a refresh cookie.';

grant execute on function login to vitrina_anon, vitrina_staff;
