create function iiko_import.say_failure(code text, cause jsonb)
returns text
language sql stable
return code || ': ' || platform.say(cause);

comment on function iiko_import.say_failure is 'A run''s failure, as "CODE: its cause in words".';

grant execute on function iiko_import.say_failure to vitrina_staff;
