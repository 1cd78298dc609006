create function iiko_import.receive_webhook(sent_token text, body bytea)
returns void
language plpgsql
as $$
declare
    key_id bigint := (
        select c.connection_id from iiko_import.connection_state c
        where c.webhook_token_hash
            = sha256(convert_to(regexp_replace(btrim(sent_token), '^bearer +', '', 'i'), 'utf8'))
    );
    events jsonb;
    restaurant_ids bigint[];
begin
    if key_id is null then
        perform platform.refuse(401, 'UNKNOWN_TOKEN.webhook');
    end if;
    begin
        -- jsonb refuses NUL and half an emoji, and a guest's comment must not cost other events.
        events := regexp_replace(
            convert_from(body, 'utf8'), '\\u(0000|d[89a-f][0-9a-f]{2})', '\\u0020', 'gi'
        )::jsonb;
    exception when data_exception or statement_too_complex then
        perform platform.refuse(400, 'INVALID_BODY.not_json');
    end;

    select array_agg(r.id) into restaurant_ids from restaurant.restaurant r
    where r.iiko_connection_id = key_id and r.iiko_organization_id in (
        select iiko_import.json_uuid(id)
        from jsonb_path_query(events, '$[*] ? (@.eventType == "StopListUpdate").organizationId') id
    );
    if restaurant_ids is not null then
        -- The short wait gathers a burst into one fetch, and the long one tames a flood.
        perform iiko_import.request_job(key_id, 'STOP_LIST', 'WEBHOOK', restaurant_ids, (
            select case when count(*) < 40 then interval '300 ms' else '5 seconds' end
            from iiko_import.sync_run r
            where (r.connection_id, r.job) = (key_id, 'STOP_LIST') and r.started_at > now() - interval '1 minute'
        ));
    end if;
    perform iiko_import.announce_orders(key_id, events);
end;
$$;

comment on function iiko_import.receive_webhook is
'Asks for the stop lists that events name, and passes on news of orders, within the token''s connection.';
