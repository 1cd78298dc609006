create view api_admin.audit_log with (security_invoker) as
select
    id,
    created_at,
    user_id,
    actor,
    action,
    entity_type,
    entity_id,
    diff,
    ip,
    request_id
from platform.audit_log
where platform.require('audit.read')
order by id desc;

comment on view api_admin.audit_log is 'Every change that a person made, newest first.';

grant select on api_admin.audit_log to vitrina_admin;
