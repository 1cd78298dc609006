create function iiko_import.request_webhooks(key_id bigint, server_address text, takes_over boolean)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    wanted text := iiko_import.webhook_address(server_address);
begin
    perform franchise.require_active(key_id), iiko_import.lock_schedule(key_id);
    insert into iiko_import.webhook (restaurant_id, address, is_replacing)
    select r.id, wanted, takes_over is true from restaurant.restaurant r
    where r.iiko_connection_id = key_id and r.status = 'ACTIVE'
    on conflict (restaurant_id) do update
    set (address, is_replacing, status, error_code, error, asked_at)
        = (excluded.address, excluded.is_replacing, 'PENDING', null, null, excluded.asked_at);
    if not found then
        perform platform.refuse(409, 'NOT_ACTIVE.connection');
    end if;
    perform pgmq.send('webhook_requests', jsonb_build_object('connection_id', key_id));
    perform platform.record_action('UPDATE', 'franchise.iiko_connection', key_id::text, jsonb_build_object(
        'webhook_address', jsonb_build_object('before', null, 'after', wanted)
    ));
end;
$$;

comment on function iiko_import.request_webhooks is
'Has a worker register this server with iiko, for each of a connection''s active restaurants.';

grant execute on function iiko_import.request_webhooks to vitrina_staff;
