create function iiko_import.webhook_address(typed text)
returns text
language plpgsql stable
as $$
declare
    root text := regexp_replace(btrim(typed, E' \t\r\n\u00a0'), '(/api/webhooks/iiko|/admin)?/*$', '');
    shape text := '^https?://([[:alnum:]][[:alnum:]._-]*|\[[0-9a-f:.]+\])(:\d{1,5})?(/[^\s?#]*)?$';
begin
    if length(root) > 500 or root ~* shape is not true then
        perform platform.invalid('address', 'INVALID_VALUE.web_address');
    end if;
    return root || '/api/webhooks/iiko';
end;
$$;

comment on function iiko_import.webhook_address is 'Where iiko is to call, given this server''s address.';
