create view platform.disk_health with (security_invoker) as
select
    host,
    holds,
    free_bytes,
    total_bytes,
    -- A tenth of a large disk lasts for months.
    free_bytes < least(total_bytes / 10, pg_size_bytes('10 GB')) as is_low
from platform.disk
where measured_at > now() - interval '5 minutes';

comment on view platform.disk_health is
'The disks of the hosts that have a worker, and whether each is filling.';

grant select on platform.disk_health to vitrina_admin;
