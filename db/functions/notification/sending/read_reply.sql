create function notification.read_reply(provider text, reply jsonb)
returns text
language plpgsql immutable
as $$
declare
    status integer := (reply ->> 'status')::integer;
    error text := reply ->> 'error';
begin
    return case
        when reply ->> 'failure' is not null then reply ->> 'failure'
        when reply ->> 'message_id' is not null then 'SENT'
        when status = 429 then 'RATE_LIMITED'
        -- With no error of the provider's own it is a proxy that speaks, or a reply that was cut.
        when error is null or status >= 500 then case
            when status < 300 or (provider = 'SMS' and status >= 500) then 'NO_ANSWER' else 'UNAVAILABLE'
        end
        when provider = 'SMS' then case error
            when '2' then 'BAD_CREDENTIALS' when '3' then 'NO_MONEY' when '4' then 'ADDRESS_BANNED'
            when '7' then 'BAD_NUMBER' when '8' then 'UNDELIVERABLE' when '9' then 'REPEATED'
            else 'REJECTED'
        end
        when status = 401 or (provider, status) = ('TELEGRAM', 404) then 'BAD_CREDENTIALS'
        when reply ->> 'moved_to' is not null then 'MOVED'
        when status in (403, 404) or reply ->> 'description' ~* 'chat not found|not enough rights'
            then 'BLOCKED'
        else 'REJECTED'
    end;
end;
$$;

comment on function notification.read_reply is 'Names the outcome of a call to a provider.';
