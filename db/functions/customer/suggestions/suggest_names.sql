create function customer.suggest_names(typed text)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    guest_id bigint := customer.current_guest_id();
    wanted text := lower(customer.tidy_text(left(typed, 100)));
    lookup customer.name_lookup;
begin
    -- Anything but a first name's beginning, such as a phone in the wrong field, stays here.
    if wanted ~ '^[^@0-9]{1,50}$' then
        lookup := customer.look_up(
            'suggest/fio', jsonb_build_object('query', wanted, 'parts', array['NAME'], 'count', 10), guest_id
        );
    end if;
    return jsonb_build_object('names', coalesce(lookup.names, '{}'), 'is_pending', customer.is_pending(lookup));
end;
$$;

comment on function customer.suggest_names is 'First names that DaData gave for this text, or will shortly.';

grant execute on function customer.suggest_names to vitrina_guest;
