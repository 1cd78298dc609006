create function change_password(current_password text, new_password text)
returns jsonb
language sql
return iam.change_password(current_password, new_password);

comment on function change_password is 'Changes the caller''s password, and ends their other sessions.';

grant execute on function change_password to vitrina_staff;
