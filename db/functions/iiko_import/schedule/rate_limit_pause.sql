create function iiko_import.rate_limit_pause(earlier_limits integer)
returns interval
language sql immutable
return least(interval '30 seconds' * 2 ^ least(earlier_limits, 5), interval '15 minutes');

comment on function iiko_import.rate_limit_pause is
'How long to keep away after a 429, given how many came before it in a row.';
