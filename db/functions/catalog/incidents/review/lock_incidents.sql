create function catalog.lock_incidents()
returns void
language sql
return pg_advisory_xact_lock(hashtextextended('catalog edit', 0));

comment on function catalog.lock_incidents is
'The lock of begin_edit: reviews and edits touch the same rows, and with a lock each they would deadlock.';

grant execute on function catalog.lock_incidents to vitrina_admin;
