create function catalog.allowed_slips(typed text)
returns integer
language sql immutable
return case when length(typed) < 4 or typed ~ '\d' then 0 when length(typed) < 8 then 1 else 2 end;

comment on function catalog.allowed_slips is 'How many letters of a typed word may be wrong.';

grant execute on function catalog.allowed_slips to vitrina_admin;
