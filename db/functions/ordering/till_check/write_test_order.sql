create function ordering.write_test_order(checked ordering.till_check, quote pricing.quote)
returns bigint
language plpgsql
as $$
declare
    wanted_service text := coalesce((quote.context).service, 'PICKUP');
    destination ordering.contact;
    placed ordering."order";
begin
    insert into ordering."order" (
        till_check_id, restaurant_id, service, total, discount, fee, currency, iiko_terminal_group_id,
        iiko_order_type_id, iiko_payment_type_id, payment_kind, payment_name, send_by
    )
    select checked.id, r.id, wanted_service, quote.total * 0.01, quote.discount * 0.01,
        quote.fee * 0.01, r.currency,
        r.iiko_terminal_group_id, t.order_type_id, t.payment_type_id, t.payment_kind, t.payment_name,
        now() + least(platform.setting_value('order_send_timeout')::interval, '1 minute')
    from restaurant.restaurant r, ordering.test_order_terms(r.id, wanted_service) t
    where r.id = checked.restaurant_id
    returning * into strict placed;

    perform ordering.write_lines(placed, quote);
    perform ordering.write_adjustments(placed, quote);
    if wanted_service = 'COURIER' then
        destination := ordering.test_destination(checked.restaurant_id, (quote.context).address);
    end if;
    insert into ordering.contact (order_id, address, street_id, coordinates, name, phone, comment)
    values (
        placed.id, destination.address, destination.street_id, destination.coordinates,
        'ТЕСТ, НЕ ГОТОВИТЬ', checked.phone,
        'ТЕСТОВЫЙ ЗАКАЗ, НЕ ГОТОВИТЬ. Vitrina проверяет кассу и отменит его. TEST ORDER, DO NOT COOK.'
    );
    insert into ordering.dispatch (order_id, must_check_address) values (placed.id, false);
    perform ordering.queue_dispatch(placed.id, now());
    return placed.id;
end;
$$;

comment on function ordering.write_test_order is
'Sends a quoted cart the way of any order, marked as a test.';
