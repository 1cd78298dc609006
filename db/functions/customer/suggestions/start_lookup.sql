create function customer.start_lookup(message_id bigint)
returns table (method text, body text)
language plpgsql
as $$
declare
    lookup_id bigint := ((platform.open_message('name_lookups', message_id)).message -> 'lookup_id')::bigint;
    lookup customer.name_lookup := (select l from customer.name_lookup l where l.id = lookup_id);
begin
    update customer.name_lookup l set query = null where l.id = lookup.id;
    -- Nobody waits for a late answer, so there is no second try either.
    if lookup.query is not null and customer.is_pending(lookup) then
        return query select lookup.method, lookup.query;
    else
        perform pgmq.delete('name_lookups', message_id);
    end if;
end;
$$;

comment on function customer.start_lookup is 'The call to make to DaData, once. None if it is too late.';
