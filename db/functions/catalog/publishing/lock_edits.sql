create function catalog.lock_edits()
returns void
language sql
as $$
    select pg_advisory_xact_lock(hashtextextended('catalog edit', 0));
$$;

comment on function catalog.lock_edits is 'Waits for the turn to edit the catalog, and keeps it to the end.';

grant execute on function catalog.lock_edits to vitrina_admin;
