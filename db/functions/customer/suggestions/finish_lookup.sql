create function customer.finish_lookup(message_id bigint, suggestions jsonb)
returns void
language plpgsql
as $$
declare
    lookup_id bigint := ((platform.open_message('name_lookups', message_id)).message -> 'lookup_id')::bigint;
begin
    update customer.name_lookup l
    set failed_at = case when suggestions is null then now() end,
        names = case when suggestions is not null and l.method = 'suggest/fio' then array(
            select name from jsonb_array_elements(suggestions) with ordinality a (given, place),
                customer.tidy_text(a.given ->> 'value') name
            where length(name) <= 200 group by name order by min(a.place) limit 10
        ) end,
        addresses = case when suggestions is not null and l.method <> 'suggest/fio' then to_jsonb(array(
            select address from jsonb_array_elements(suggestions) with ordinality a (given, place),
                customer.read_suggested_address(a.given) address
            where length(address ->> 'line1') <= 250 group by address order by min(a.place) limit 10
        )) end
    where l.id = lookup_id;
    perform pgmq.delete('name_lookups', message_id);
end;
$$;

comment on function customer.finish_lookup is 'Keeps DaData''s suggestions. Null is a failure.';
