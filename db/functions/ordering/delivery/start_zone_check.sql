create function ordering.start_zone_check(queued_id bigint, message jsonb, iiko_timeout integer)
returns table (connection_id bigint, path text, body text, seconds numeric, step text)
language plpgsql
as $$
declare
    check_id bigint := substring(message ->> 'check_id' from '^\d{1,18}$')::bigint;
begin
    -- Nobody waits for a late answer, so there is no second try.
    perform pgmq.delete('address_checks', queued_id);
    return query
    select r.iiko_connection_id, '/api/1/delivery_restrictions/allowed', c.question::text,
        least(iiko_timeout + 2, 7)::numeric, c.id::text
    from pricing.address_check c join restaurant.restaurant r on r.id = c.restaurant_id
    where c.id = check_id and c.question is not null and c.asked_at > now() - interval '8 seconds';
    update pricing.address_check c set question = null where c.id = check_id;
end;
$$;

comment on function ordering.start_zone_check is 'The call that asks about an address, once and in time.';
