create function api_admin.retry_messages(message_id bigint default null)
returns bigint
language sql
as $$
    select platform.require('settings.write');
    select platform.retry_set_aside(message_id);
$$;

comment on function api_admin.retry_messages is
'Queues one set-aside message again, or all, and counts them.';

grant execute on function api_admin.retry_messages to vitrina_admin;
