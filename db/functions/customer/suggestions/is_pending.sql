create function customer.is_pending(lookup customer.name_lookup)
returns boolean
language sql stable
return num_nonnulls(lookup.names, lookup.addresses, lookup.failed_at) = 0
and (lookup.asked_at > now() - interval '5 seconds') is true;

comment on function customer.is_pending is 'Whether DaData''s answer is still worth waiting for.';
