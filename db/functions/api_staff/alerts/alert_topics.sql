create view alert_topics with (security_invoker) as
select
    t.code,
    t.permission,
    platform.may(t.permission) as is_allowed
from notification.topic as t
order by t.position;

comment on view alert_topics is
'What a chat can hear of, and whether the caller''s chats may. The codes are FAILED_ORDERS, CLOSURES, '
'HELD_IMPORTS, STALE_DATA, INCIDENTS and LAUNCHES.';

grant select on alert_topics to vitrina_staff;
