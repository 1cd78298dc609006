create function customer.suggest_names(typed text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    guest_id bigint := customer.current_guest_id();
    wanted text := lower(customer.tidy_text(left(typed, 100)));
    wanted_hash bytea;
    lookup customer.name_lookup;
begin
    -- Anything but a first name's beginning, such as a phone in the wrong field, stays here.
    if wanted ~ '^[^@0-9]{1,50}$' is not true then
        return '{"names": [], "is_pending": false}'::jsonb;
    end if;
    wanted_hash := customer.keyed_hash(wanted);
    perform pg_advisory_xact_lock(hashtextextended('name lookups', 0));
    select * into lookup from customer.name_lookup l
    where l.query_hash = wanted_hash and (l.names is not null or l.asked_at > now() - interval '1 minute')
    order by l.id desc limit 1;

    if not found and customer.may_look_up_names(guest_id) then
        insert into customer.name_lookup (customer_id, query_hash, query) values (guest_id, wanted_hash, wanted)
        returning * into lookup;
        perform pgmq.send('name_lookups', jsonb_build_object('lookup_id', lookup.id));
    end if;
    return jsonb_build_object(
        'names', coalesce(lookup.names, '{}'),
        'is_pending', lookup.names is null and lookup.failed_at is null
            and (lookup.asked_at > now() - interval '5 seconds') is true
    );
end;
$$;

comment on function customer.suggest_names is 'First names that DaData gave for this text, or will shortly.';

grant execute on function customer.suggest_names to vitrina_guest;
