create function ordering.write_order(
    guest customer.customer, sent ordering.order_request, key text, hash bytea
)
returns ordering."order"
language plpgsql
as $$
declare
    place_id bigint := storefront.public_id(sent.restaurant);
    wanted_service text := upper(btrim(sent.service));
    payment jsonb := ordering.choose_payment(
        ordering.require_terms(place_id, wanted_service, ordering.is_for_later(sent)), sent.payment_type_id
    );
    quote pricing.quote := ordering.quote_order(pricing.make_context(
        place_id, guest.id, wanted_service, sent.address,
        due_at => ordering.read_due_at(place_id, sent.due_at), promo_code => sent.promo_code
    ), sent.lines, sent.expected_total);
    max_dishes integer := platform.setting_value('order_max_dishes')::integer;
    placed ordering."order";
begin
    perform pricing.require_delivery(quote);
    if quote.total is distinct from sent.expected_total then
        perform platform.refuse(
            409, 'TOTAL_CHANGED.since_shown', 'expected_total', details => pricing.render_quote(quote)::jsonb
        );
    elsif max_dishes < (select sum(l.quantity) from unnest(quote.lines) l) then
        perform platform.refuse(
            422, 'ORDER_TOO_LARGE.online', 'lines', details => jsonb_build_object('max_dishes', max_dishes)
        );
    end if;

    insert into ordering."order" (
        restaurant_id, customer_id, idempotency_key, request_hash, service, total, discount, fee, currency,
        iiko_terminal_group_id, iiko_order_type_id, iiko_payment_type_id, payment_kind, payment_name,
        due_at, send_by, expected_minutes
    )
    select r.id, guest.id, key, hash, t.service, quote.total * 0.01,
        quote.discount * 0.01, quote.fee * 0.01, r.currency,
        r.iiko_terminal_group_id, t.id, (payment ->> 'id')::uuid, payment ->> 'kind', payment ->> 'name',
        (quote.context).due_at, now() + platform.setting_value('order_send_timeout')::interval,
        case t.service
            when 'PICKUP' then d.pickup_minutes else coalesce((quote.delivery).minutes, d.courier_minutes)
        end
    from restaurant.restaurant r
    join iiko_import.delivery_terms d on d.restaurant_id = r.id
    join ordering.offered_order_types(d) t on t.service = wanted_service
    where r.id = place_id
    returning * into placed;
    if not found then
        perform platform.invalid('service', 'SERVICE_UNAVAILABLE.withdrawn');
    end if;

    perform ordering.write_lines(placed, quote, sent.lines);
    perform ordering.write_adjustments(placed, quote);
    perform pricing.record_purchase(placed.id, quote);
    return placed;
end;
$$;

comment on function ordering.write_order is 'Quotes a cart again, and writes it if the guest saw that total.';
