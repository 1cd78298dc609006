create function iiko_import.is_foreign_webhook(
    key_id bigint, wanted_address text, registered_address text, registered_token text
)
returns boolean
language sql stable
return coalesce(btrim(registered_address), '') not in ('', wanted_address) and not exists (
    select 1 from iiko_import.connection_state as c
    where
        c.connection_id = key_id
        and c.webhook_token_hash = sha256(convert_to(registered_token, 'utf8'))
);

comment on function iiko_import.is_foreign_webhook is
'Whether the address that iiko has for an organization is another integration''s.';
