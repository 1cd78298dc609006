create function customer.lock_codes()
returns void
language sql
return pg_advisory_xact_lock(hashtextextended('login codes', 0));

comment on function customer.lock_codes is
'Holds off requests for codes. It is one lock for all, because every request counts towards the daily total.';
