create function platform.context(name text)
returns text
language sql stable
return nullif(current_setting('vitrina.' || name, true), '');

comment on function platform.context is
'Who is acting: actor, user_id, session_id, scope or permissions. Null unless this transaction says.';

grant execute on function platform.context to vitrina_staff;
