create function iiko_import.on_secrets_lost()
returns void
language sql
as $$
    update iiko_import.connection_state set token = null, token_expires_at = null, webhook_token = null;
    update franchise.iiko_connection set candidate_key = null where candidate_key is not null;
$$;

comment on function iiko_import.on_secrets_lost is
'Drops what can be made anew. Webhooks go on being accepted, by their token''s hash.';
