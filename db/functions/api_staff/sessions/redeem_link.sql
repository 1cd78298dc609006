create function redeem_link(token text, password text)
returns jsonb
language sql security definer
set search_path = ''
return iam.redeem_link(token, password);

comment on function redeem_link is
'Sets a password by an invitation or reset link, which then stops working.';

grant execute on function redeem_link to vitrina_anon, vitrina_staff;
