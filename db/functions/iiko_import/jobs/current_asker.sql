create function iiko_import.current_asker()
returns text
language sql stable
return nullif(coalesce(platform.context('actor'), 'sql:' || session_user), 'system');

comment on function iiko_import.current_asker is 'Who is asking for a job. Null if it is Vitrina itself.';
