create function api_service.healthz()
returns jsonb
language sql stable
return '{"status": "ok"}'::jsonb;

comment on function api_service.healthz is 'Answers when nginx, PostgREST and PostgreSQL all do.';

grant execute on function api_service.healthz to vitrina_anon;
