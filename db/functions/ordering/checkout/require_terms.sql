create function ordering.require_terms(of_restaurant bigint, wanted_service text, is_for_later boolean)
returns jsonb
language plpgsql stable
as $$
declare
    terms ordering.current_terms := ordering.terms(of_restaurant);
begin
    if is_for_later then
        terms.reason := ordering.preorder_obstacle(of_restaurant, terms);
        -- Where there are no slots at all, it is the time that is refused.
        terms.services := coalesce(nullif(terms.preorder_services, '{}'), terms.services);
    end if;
    if terms.reason is not null then
        perform platform.refuse(
            409, 'NOT_TAKING_ORDERS.now',
            details => jsonb_build_object('reason', terms.reason, 'opens_at', terms.opens_at)
        );
    elsif wanted_service = any(terms.services) is not true then
        perform platform.invalid('service', 'SERVICE_UNAVAILABLE.not_offered', jsonb_build_object(
            'services', array_to_string(terms.services, ' and ')
        ));
    end if;
    return terms.payment_types;
end;
$$;

comment on function ordering.require_terms is
'Refuses an order that the restaurant does not take now, and otherwise gives the ways to pay.';
