create function api_service.require_metrics_token()
returns void
language plpgsql stable
as $$
begin
    -- Comparing hashes, the time that it takes tells nothing of the token.
    if platform.hash_token(platform.request_header('x-metrics-token'))
        = platform.hash_token(nullif(current_setting('app.settings.metrics_token', true), '')) is not true
    then
        perform platform.refuse(401, 'UNAUTHORIZED.metrics_token');
    end if;
end;
$$;

comment on function api_service.require_metrics_token is
'nginx asks for the token too, but any user of the machine can reach PostgREST''s own port.';
