create view notices with (security_invoker) as
select
    id,
    type,
    severity,
    subject,
    incident_id,
    restaurant_id,
    created_at,
    read_at,
    substring(topic from 'order (\d+)$')::bigint as order_id,
    substring(topic from '^launch (\d+)$')::bigint as launch_id
from notification.notice
order by created_at desc, id desc;

comment on view notices is 'What the caller has been told, newest first.';

grant select on notices to vitrina_staff;
