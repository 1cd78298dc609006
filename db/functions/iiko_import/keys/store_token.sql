create function iiko_import.store_token(key_id bigint, used_key text, new_token text)
returns void
language sql
as $$
    update iiko_import.connection_state c
    set token_renewal_until = null, token_failed_at = case when new_token is null then now() end,
        token = coalesce(platform.encrypt(new_token), c.token),
        token_expires_at
            = case when new_token is null then c.token_expires_at else now() + interval '1 hour' end
    from franchise.iiko_connection k
    where c.connection_id = key_id and k.id = key_id and c.token_renewal_until is not null
        and platform.decrypt(k.api_key) = used_key;
$$;

comment on function iiko_import.store_token is
'Ends a renewal, with a token or, if it failed, null. A replaced key''s token is not kept.';
