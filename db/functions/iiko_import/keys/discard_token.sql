create function iiko_import.discard_token(key_id bigint, rejected text)
returns void
language sql
as $$
    update iiko_import.connection_state c set token = null
    where c.connection_id = key_id and platform.decrypt(c.token) = rejected;
$$;

comment on function iiko_import.discard_token is
'Forgets a token that iiko rejected, unless another worker has replaced it already.';
