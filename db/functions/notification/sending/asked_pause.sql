create function notification.asked_pause(reply jsonb)
returns interval
language sql immutable
return case
    when reply ->> 'retry_after' is not null
        then least((reply ->> 'retry_after')::numeric, 86400) * interval '1 second'
end;

comment on function notification.asked_pause is 'How long a provider asks to be left alone, if it does.';
