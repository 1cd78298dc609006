create view messages with (security_invoker) as
select
    id,
    provider,
    kind,
    status,
    chat_id,
    user_id,
    order_id,
    recipient,
    attempts,
    error_code,
    platform.say(error) as error,
    provider_message_id,
    created_at,
    finished_at,
    case when user_id::text = platform.context('user_id') then text end as text
from notification.message
order by id desc;

comment on view messages is
'The delivery record, newest first: the caller''s own, and with settings.read all others without their '
'text. The kind is LOGIN_CODE, ORDER_CALLED_OFF, ALERTS, FAILED_ORDERS, TEST, LINKED, or HELP and '
'BAD_CODE, which answer strangers. The status is QUEUED, SENDING, then SENT (the provider accepted it), '
'FAILED, EXPIRED, CANCELLED or UNKNOWN.';

grant select on messages to vitrina_staff;
