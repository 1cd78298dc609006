create view api_admin.set_aside_messages with (security_invoker) as
select
    id,
    queue,
    message,
    error,
    set_aside_at
from platform.set_aside_message
where platform.require('settings.read')
order by id;

comment on view api_admin.set_aside_messages is 'Queue messages that kept failing.';

grant select on api_admin.set_aside_messages to vitrina_admin;
