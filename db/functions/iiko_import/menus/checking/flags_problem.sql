create function iiko_import.flags_problem(flags jsonb)
returns text
language sql immutable
return case when not flags <@ '[true, false, null]' then 'WRONG_TYPE' end;

comment on function iiko_import.flags_problem is 'Why a list of flags cannot be read, or null.';
