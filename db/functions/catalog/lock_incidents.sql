create function catalog.lock_incidents()
returns void
language sql
return pg_advisory_xact_lock(hashtextextended('incidents', 0));

comment on function catalog.lock_incidents is 'Restaurants share incidents, so they change them in turn.';
