create function customer.finish_name_lookup(message_id bigint, answer jsonb)
returns void
language plpgsql
as $$
declare
    lookup_id bigint := ((platform.open_message('name_lookups', message_id)).message -> 'lookup_id')::bigint;
begin
    update customer.name_lookup l
    set failed_at = case when answer is null then now() end,
        names = case when answer is not null then array(
            select name from jsonb_array_elements_text(answer) with ordinality a (given, place),
                customer.tidy_text(a.given) name
            where length(name) <= 200 group by name order by min(a.place) limit 10
        ) end
    where l.id = lookup_id;
    perform pgmq.delete('name_lookups', message_id);
end;
$$;

comment on function customer.finish_name_lookup is 'Keeps DaData''s list of names. Null is a failure.';
