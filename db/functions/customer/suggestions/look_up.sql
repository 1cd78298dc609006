create function customer.look_up(of_method text, body jsonb, guest_id bigint)
returns customer.name_lookup
language plpgsql
as $$
declare
    wanted_hash bytea := customer.keyed_hash(of_method || body::text);
    caller cidr := case when guest_id is null then platform.client_network() end;
    lookup customer.name_lookup := customer.find_lookup(wanted_hash);
begin
    -- Asked before the lock too, so that a flood past its limit makes nobody wait.
    if lookup.id is not null or not customer.may_look_up(guest_id, caller) then
        return lookup;
    end if;
    perform pg_advisory_xact_lock(hashtextextended('name lookups', 0));
    lookup := customer.find_lookup(wanted_hash);
    if lookup.id is null and customer.may_look_up(guest_id, caller) then
        insert into customer.name_lookup (customer_id, network, method, query_hash, query)
        values (guest_id, caller, of_method, wanted_hash, body::text)
        returning * into lookup;
        perform pgmq.send('name_lookups', jsonb_build_object('lookup_id', lookup.id));
    end if;
    return lookup;
end;
$$;

comment on function customer.look_up is
'This call to DaData: one made in the last day, or a new one. Null past a limit.';
