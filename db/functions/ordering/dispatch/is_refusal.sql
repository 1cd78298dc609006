create function ordering.is_refusal(outcome jsonb)
returns boolean
language sql immutable
return coalesce(
    iiko_import.is_lasting_error(outcome ->> 'code')
    or outcome ->> 'code' in ('KEY_REFUSED', 'NO_APPLICATION'),
    false
);

comment on function ordering.is_refusal is 'Whether a call was refused, and would only be refused again.';
