create function iiko_import.audit_request()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    asked jsonb := to_jsonb(new);
begin
    -- An import knows its restaurant, and its job knows the cause. A worker's job has a message.
    if tg_table_name = 'import_run' then
        select to_jsonb(j) || asked into asked from iiko_import.sync_run j
        where j.id = (asked ->> 'sync_run_id')::bigint and j.message_id is null;
    end if;
    perform platform.record_action(
        case when asked ->> 'trigger' = 'ACCEPT' then 'ACCEPT' else 'SYNC_RUN' end,
        case when asked ->> 'restaurant_id' is null then 'franchise.iiko_connection'
            else 'restaurant.restaurant' end,
        coalesce(asked ->> 'restaurant_id', asked ->> 'connection_id'),
        jsonb_build_object(
            'job', jsonb_build_object('before', null, 'after', asked -> 'job'),
            'trigger', jsonb_build_object('before', null, 'after', asked -> 'trigger')
        )
    ) where asked is not null;
    return null;
end;
$$;

comment on function iiko_import.audit_request is 'Audits a manual sync, a file and an accepted reply.';

create trigger audit after update of due_at on iiko_import.sync_state
for each row when (new.trigger = 'MANUAL') execute function iiko_import.audit_request();

create trigger audit after insert on iiko_import.import_run
for each row execute function iiko_import.audit_request();

create trigger audit after update of webhook_token on iiko_import.connection_state
for each row execute function platform.audit_row('{connection_id}', '{webhook_token,webhook_token_hash}');
