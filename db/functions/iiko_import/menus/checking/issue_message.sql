create function iiko_import.issue_message(subject text, name text, code text)
returns text
language sql immutable
return subject || coalesce(' "' || left(name, 200) || '"', '') || ' '
|| iiko_import.problem_text(code) || '.';

comment on function iiko_import.issue_message is 'An import issue in plain words.';
