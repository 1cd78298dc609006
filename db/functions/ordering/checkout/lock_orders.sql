create function ordering.lock_orders(of_restaurant bigint)
returns void
language sql
return pg_advisory_xact_lock(hashtextextended('orders ' || of_restaurant, 0));

comment on function ordering.lock_orders is
'Taken first by whatever places or moves a restaurant''s orders, and never held over I/O.';
