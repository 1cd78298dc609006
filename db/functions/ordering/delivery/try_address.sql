create type ordering.tried_address as (
    is_pending boolean,
    is_answered boolean,
    problem text,
    iiko_words text,
    zone text,
    fee bigint,
    min_total bigint,
    minutes integer,
    latitude numeric,
    longitude numeric
);
create domain ordering.tried_address_json as jsonb;

comment on type ordering.tried_address is
'Unless iiko has answered, the terms are those of the imported rules.';

create function ordering.try_address(of_restaurant bigint, address jsonb, cart_total bigint)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    context pricing.context := pricing.make_context(of_restaurant, service => 'COURIER', address => address);
    destination ordering.contact;
    asked pricing.address_check;
    delivery pricing.delivery;
    place jsonb;
begin
    if cart_total between 0 and 100000000000 is not true then
        perform platform.invalid('subtotal', 'INVALID_VALUE.subtotal');
    end if;
    destination.coordinates := pricing.read_position(address);
    -- A point on the map needs no street.
    if destination.coordinates is null or address - '{latitude,longitude}'::text[] <> '{}' then
        destination := ordering.read_destination(of_restaurant, address);
    end if;

    asked := ordering.ask_zone(context, destination, cart_total);
    delivery := pricing.find_delivery(context, cart_total);
    place := coalesce(destination.coordinates, asked.location);
    return to_jsonb((
        not asked.is_over, asked.answered_at is not null, delivery.problem, asked.words,
        case when not delivery.is_estimate then delivery.zone end, delivery.fee, delivery.min_total,
        delivery.minutes, (place -> 'latitude')::numeric, (place -> 'longitude')::numeric
    )::ordering.tried_address);
end;
$$;

comment on function ordering.try_address is 'What a guest at an address would be told now, for staff.';

grant execute on function ordering.try_address to vitrina_staff;
