create function platform.kept_reply()
returns jsonb
language sql
return (select c.reply from platform.current_keyed_call as c);

comment on function platform.kept_reply is 'What the first attempt of a repeated call answered.';

grant execute on function platform.kept_reply to vitrina_staff;
