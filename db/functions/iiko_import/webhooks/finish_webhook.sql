create function iiko_import.finish_webhook(
    of_restaurant bigint, was_asked_at timestamptz, code text, cause jsonb
)
returns void
language plpgsql
as $$
declare
    key_id bigint := (select r.iiko_connection_id from restaurant.restaurant r where r.id = of_restaurant);
begin
    perform iiko_import.lock_schedule(key_id);
    perform iiko_import.pace_lane(key_id, 'WEBHOOK', code);
    if code = 'RATE_LIMITED' then
        return;
    end if;
    update iiko_import.webhook w
    set (status, error_code, error) = (case when code is null then 'OK' else 'FAILED' end, code, cause)
    where (w.restaurant_id, w.asked_at) = (of_restaurant, was_asked_at);

    -- These would be the answer for the key's other restaurants too, and iiko blocks a key that insists.
    perform iiko_import.fail_webhooks(key_id, code, cause)
    where code in ('KEY_REFUSED', 'NO_ACCESS', 'NO_APPLICATION');
end;
$$;

comment on function iiko_import.finish_webhook is
'Records what iiko answered, unless a person has asked again meanwhile. After a 429 it is still to do.';
