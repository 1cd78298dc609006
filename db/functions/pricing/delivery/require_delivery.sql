create function pricing.require_delivery(quote pricing.quote)
returns void
language plpgsql stable
as $$
declare
    delivery pricing.delivery := quote.delivery;
begin
    case delivery.problem
        when 'OUTSIDE_ZONE' then perform platform.invalid('address', 'OUTSIDE_ZONE.address');
        when 'DELIVERY_SETUP' then perform platform.invalid(
            'address', 'DELIVERY_SETUP.address', restaurant.phone_param((quote.context).restaurant_id)
        );
        when 'NO_DELIVERY_NOW' then perform platform.invalid('due_at', 'NO_DELIVERY_NOW.address');
        when 'BELOW_MINIMUM' then perform platform.refuse(
            422, 'BELOW_MINIMUM.courier', 'lines',
            details => jsonb_build_object('min_total', delivery.min_total)
        );
        else null;
    end case;
end;
$$;

comment on function pricing.require_delivery is 'Refuses a quote whose delivery has a problem.';
