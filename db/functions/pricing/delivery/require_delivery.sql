create function pricing.require_delivery(delivery pricing.delivery)
returns void
language plpgsql stable
as $$
begin
    case delivery.problem
        when 'OUTSIDE_ZONE' then perform platform.invalid('address', 'OUTSIDE_ZONE.address');
        when 'DELIVERY_SETUP' then perform platform.invalid('address', 'DELIVERY_SETUP.address');
        when 'NO_DELIVERY_NOW' then perform platform.invalid('due_at', 'NO_DELIVERY_NOW.address');
        when 'BELOW_MINIMUM' then perform platform.refuse(
            422, 'BELOW_MINIMUM.courier', 'lines',
            details => jsonb_build_object('min_total', delivery.min_total)
        );
        else null;
    end case;
end;
$$;

comment on function pricing.require_delivery is 'Refuses a delivery that has a problem.';
