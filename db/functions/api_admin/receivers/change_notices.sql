create view api_admin.change_notices with (security_invoker) as
select
    id,
    receiver_id,
    topic,
    webhook_id,
    body,
    status,
    attempts,
    http_status,
    platform.say(error) as error,
    created_at,
    attempted_at,
    due_at
from notification.change_notice
where platform.require('settings.write')
order by id desc;

comment on view api_admin.change_notices is
'The delivery log, newest first. due_at is the next attempt. A notice is QUEUED, DELIVERED, FAILED or '
'CANCELLED.';

grant select on api_admin.change_notices to vitrina_admin;
