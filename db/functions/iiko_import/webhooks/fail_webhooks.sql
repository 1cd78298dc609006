create function iiko_import.fail_webhooks(key_id bigint, code text, cause jsonb)
returns void
language sql
as $$
    update iiko_import.webhook w set (status, error_code, error) = ('FAILED', code, cause)
    from restaurant.restaurant r
    where r.id = w.restaurant_id and r.iiko_connection_id = key_id and w.status = 'PENDING';
$$;

comment on function iiko_import.fail_webhooks is 'Gives up every registration that a connection waits for.';
