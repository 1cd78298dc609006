create view notification.subscribed_chat as
select
    c.id as chat_id,
    t.code as topic,
    r.restaurant_id
from notification.chat as c
inner join notification.topic as t on t.code = any(c.topics)
inner join notification.recipient as r on c.user_id = r.user_id
where
    c.blocked_at is null and platform.has_provider(c.provider)
    and exists (
        select from iam.admin_user_role as held
        inner join iam.role_permission as p on held.role_code = p.role_code
        where held.user_id = c.user_id and p.permission = t.permission
    );

comment on view notification.subscribed_chat is
'Which chat wants, and may hear now, each topic of each restaurant.';
