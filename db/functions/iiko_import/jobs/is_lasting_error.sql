create function iiko_import.is_lasting_error(code text)
returns boolean
language sql immutable
return code in ('ORGANIZATION_DENIED', 'REJECTED', 'NO_ACCESS');

comment on function iiko_import.is_lasting_error is
'Whether the same call would only be refused again. iiko blocks keys that keep sending such calls.';
