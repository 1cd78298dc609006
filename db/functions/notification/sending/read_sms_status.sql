create function notification.read_sms_status(reply jsonb)
returns text
language sql immutable
return case
    -- status.php has two ways to say that it knows no such message.
    when reply ->> 'sms_status' = '-3' or reply ->> 'error' = '3' then 'NOT_RECEIVED'
    when reply ->> 'sms_status' = '24' then 'NO_MONEY'
    when (reply ->> 'sms_status')::integer between -1 and 4 and reply ->> 'sms_status' <> '3' then 'SENT'
    when reply ->> 'sms_status' is not null then 'UNDELIVERABLE'
    else 'STILL_UNKNOWN'
end;

comment on function notification.read_sms_status is 'Names smsc.ru''s answer about a doubtful SMS.';
