create function api_service.iiko_webhook(bytea)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
begin
    perform iiko_import.receive_webhook(
        current_setting('request.headers')::json ->> 'x-iiko-token', $1
    );
    return '{}'::jsonb;
end;
$$;

comment on function api_service.iiko_webhook is
'Takes iiko''s events. nginx moves their Authorization header to X-Iiko-Token.';

grant execute on function api_service.iiko_webhook to vitrina_anon;
