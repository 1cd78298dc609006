create function customer.start_name_lookup(message_id bigint)
returns text
language plpgsql
as $$
declare
    lookup_id bigint := ((platform.open_message('name_lookups', message_id)).message -> 'lookup_id')::bigint;
    lookup customer.name_lookup := (select l from customer.name_lookup l where l.id = lookup_id);
begin
    update customer.name_lookup l set query = null where l.id = lookup.id;
    -- Nobody waits for a late answer, so there is no second try either.
    if lookup.query is null or lookup.asked_at < now() - interval '5 seconds' then
        perform pgmq.delete('name_lookups', message_id);
        return null;
    end if;
    return lookup.query;
end;
$$;

comment on function customer.start_name_lookup is 'The text to send to DaData, once. Null if it is too late.';
