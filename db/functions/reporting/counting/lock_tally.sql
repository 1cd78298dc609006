create function reporting.lock_tally()
returns void
language sql
return pg_advisory_xact_lock(hashtextextended('sales tally', 0));

comment on function reporting.lock_tally is
'The tally has one writer at a time. No order or report waits for it.';
