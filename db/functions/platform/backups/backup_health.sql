create view platform.backup_health with (security_invoker) as
select
    place,
    taken_at,
    name,
    bytes,
    failed_at,
    error,
    now() - coalesce(taken_at, planned_at) as age,
    -- The first is taken as soon as backups are set up. Each may take two hours.
    coalesce(taken_at + interval '1 day', planned_at) < now() - interval '2 hours' as is_overdue
from platform.backup_state
where place is not null;

comment on view platform.backup_health is
'The last nightly backup, and any failure since. With none yet, "age" counts from when they were set up.';

grant select on platform.backup_health to vitrina_admin;
