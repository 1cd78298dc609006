create function refresh()
returns iam.tokens_json
language sql security definer
set search_path = ''
return iam.refresh_session(iam.current_office());

comment on function refresh is 'Trades the refresh cookie for new tokens. Using one twice ends the session.';

grant execute on function refresh to vitrina_anon, vitrina_staff;
