create function iiko_import.name_problem(value jsonb)
returns text
language sql immutable
return case
    when jsonb_typeof(value) not in ('string', 'null') then 'WRONG_TYPE'
    when strpos(value #>> '{}', e'\u2400') > 0 then 'NUL_CHARACTER'
    when iiko_import.json_text(value) is null then 'MISSING_NAME'
end;

comment on function iiko_import.name_problem is 'Why a name cannot be used, or null.';
