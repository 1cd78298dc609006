create function platform.record_action(action text, entity_type text, entity_id text, diff jsonb)
returns void
-- A bulk edit calls it thousands of times, and PL/pgSQL plans the insert only once.
language plpgsql
as $$
begin
    insert into platform.audit_log (
        user_id, actor, action, entity_type, entity_id, diff, ip, request_id, is_reversible
    )
    select
        platform.context('user_id')::bigint as user_id,
        coalesce(platform.context('actor'), 'sql:' || session_user) as actor,
        action,
        entity_type,
        entity_id,
        diff,
        platform.client_address() as ip,
        platform.request_id() as request_id,
        platform.context('is_reversible') is distinct from 'false' as is_reversible
    where platform.context('actor') is distinct from 'system';
end;
$$;

comment on function platform.record_action is
'Appends to the audit log. Only a session that calls itself "system" is left out.';
