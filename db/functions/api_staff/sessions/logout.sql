create function logout()
returns void
language sql security definer
set search_path = ''
return iam.logout(iam.current_office());

comment on function logout is 'Ends the session of the access token or the refresh cookie.';

grant execute on function logout to vitrina_anon, vitrina_staff;
