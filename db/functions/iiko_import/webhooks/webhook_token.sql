create function iiko_import.webhook_token(key_id bigint)
returns text
language sql
as $$
    update iiko_import.connection_state c
    set webhook_token = platform.encrypt(fresh), webhook_token_hash = sha256(convert_to(fresh, 'utf8'))
    from encode(extensions.gen_random_bytes(32), 'hex') fresh
    where c.connection_id = key_id and c.webhook_token is null;

    select platform.decrypt(c.webhook_token) from iiko_import.connection_state c
    where c.connection_id = key_id;
$$;

comment on function iiko_import.webhook_token is
'The token that iiko is to send with a connection''s webhooks, made on first use.';
