create function check_link(token text)
returns jsonb
language sql stable security definer
set search_path = ''
return jsonb_build_object('email', (iam.link_holder(token)).email);

comment on function check_link is 'Says whom an invitation or reset link is for, without using it up.';

grant execute on function check_link to vitrina_anon, vitrina_staff;
