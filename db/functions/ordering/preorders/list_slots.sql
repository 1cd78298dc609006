create function ordering.list_slots(of_restaurant bigint, service text, address jsonb)
returns setof timestamptz
language plpgsql stable
as $$
declare
    terms ordering.current_terms := ordering.terms(of_restaurant);
begin
    if service in ('PICKUP', 'COURIER') is not true then
        perform platform.invalid('service', 'INVALID_VALUE.slot_service');
    end if;
    if service = any(terms.preorder_services)
        and ordering.preorder_obstacle(of_restaurant, terms) is null then
        -- Two minutes on, so that even the first slot can still be ordered by one who has just seen it.
        return query
        select s.due_at from ordering.find_slots(of_restaurant, service, address, now() + '2 minutes') s
        where not s.is_full order by s.due_at;
    end if;
end;
$$;

comment on function ordering.list_slots is 'The times for which an order would be taken now.';
