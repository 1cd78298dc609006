create function platform.has_pg_cron()
returns boolean
language sql stable
return exists (
    select from pg_catalog.pg_namespace as n
    where n.nspname = 'cron' and has_schema_privilege(n.oid, 'usage')
);

comment on function platform.has_pg_cron is 'Whether pg_cron is in this database, and this role may use it.';
