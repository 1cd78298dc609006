create function iiko_import.json_minutes(value jsonb)
returns integer
language sql immutable
return case
    when iiko_import.json_number(value) between 1 and 10000 then iiko_import.json_number(value)::integer
end;

comment on function iiko_import.json_minutes is 'A duration from iiko, or null if it is unset or absurd.';
