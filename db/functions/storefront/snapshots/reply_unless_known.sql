create function storefront.reply_unless_known(
    etag text, body text, content_type text default 'application/json'
)
returns bytea
language plpgsql stable
as $$
begin
    perform set_config('response.headers', jsonb_build_array(
        jsonb_build_object('Content-Type', content_type || '; charset=utf-8'),
        jsonb_build_object('Cache-Control', 'no-cache'),
        jsonb_build_object('ETag', etag)
    )::text, true);
    if storefront.is_known(etag) then
        perform set_config('response.status', '304', true);
        return ''::bytea;
    end if;
    -- A replica may be the one that is behind, so only the primary replaces a cached copy.
    if pg_is_in_recovery() and platform.request_header('if-none-match') is not null then
        perform set_config('response.status', '503', true);
        return ''::bytea;
    end if;
    -- In the client's encoding, UTF-8. Unlike convert_to, it does not validate every byte again.
    return textsend(body);
end;
$$;

comment on function storefront.reply_unless_known is
'A finished document with its ETag, or 304 for a client that has it already.';
