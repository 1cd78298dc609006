create function iiko_import.take_token(
    key_id bigint, renewal_time interval,
    out api_key text, out token text, out must_renew boolean, out pause interval
)
language plpgsql
as $$
begin
    -- One worker renews. The others go on with the old token, or wait if there is none.
    update iiko_import.connection_state c set token_renewal_until = now() + renewal_time
    where c.connection_id = key_id
        and (
            c.token is null or c.token_expires_at <= now()
            or c.token_expires_at < now() + interval '5 minutes'
                and c.token_failed_at > now() - interval '1 minute' is not true
        )
        and greatest(c.token_renewal_until, c.token_paused_until) > now() is not true;
    must_renew := found;

    select platform.decrypt(k.api_key),
        case when c.token_expires_at > now() then platform.decrypt(c.token) end,
        case when c.token_paused_until > now() then c.token_paused_until - now() end
    into strict api_key, token, pause
    from franchise.iiko_connection k join iiko_import.connection_state c on c.connection_id = k.id
    where k.id = key_id;
end;
$$;

comment on function iiko_import.take_token is
'A key''s shared token, whether this caller is to renew it, and how long iiko is not to be asked for one.';
