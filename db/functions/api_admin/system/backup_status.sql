create view api_admin.backup_status with (security_invoker) as
select
    place,
    taken_at,
    bytes,
    failed_at,
    is_overdue
from platform.backup_health
where platform.require('settings.read');

comment on view api_admin.backup_status is 'The last nightly backup. No row while backups are not set up.';

grant select on api_admin.backup_status to vitrina_admin;
