create view chats with (security_invoker) as
select
    id,
    version,
    provider,
    title,
    is_group,
    language,
    topics,
    blocked_at,
    created_at,
    case when blocked_at is null then 'ACTIVE' else 'BLOCKED' end as status
from notification.chat
order by id;

comment on view chats is 'Where the caller gets alerts.';

grant select on chats to vitrina_staff;
