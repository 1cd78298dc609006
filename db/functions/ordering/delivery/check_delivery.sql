create type ordering.checked_delivery as (
    is_pending boolean,
    fee bigint,
    delivery jsonb
);
create domain ordering.checked_delivery_json as jsonb;

comment on type ordering.checked_delivery is 'Once it is not pending, a quote gives the same fee and terms.';

create function ordering.check_delivery(slug text, lines jsonb, address jsonb, due_at text)
returns jsonb
language plpgsql
as $$
declare
    place_id bigint := storefront.public_id(slug);
    context pricing.context := pricing.make_context(
        place_id, service => 'COURIER', address => address, due_at => ordering.read_due_at(place_id, due_at)
    );
    destination ordering.contact;
    quote pricing.quote;
begin
    if not ordering.offers_courier(place_id) then
        perform platform.invalid('service', 'SERVICE_UNAVAILABLE.no_courier');
    end if;
    destination := ordering.read_destination(place_id, address);
    quote := ordering.quote_cart(context, lines);
    if not (ordering.ask_zone(context, destination, quote.subtotal)).is_over then
        return to_jsonb((true, null, null)::ordering.checked_delivery);
    end if;

    -- The answer may have come since the quote.
    quote.delivery := pricing.find_delivery(context, quote.subtotal);
    perform pricing.require_delivery(quote);
    return to_jsonb((
        false, (quote.delivery).fee, pricing.render_delivery(quote.delivery, quote.subtotal)::jsonb
    )::ordering.checked_delivery);
end;
$$;

comment on function ordering.check_delivery is
'Asks iiko about a cart''s delivery before it is ordered, and refuses it as placing would.';
