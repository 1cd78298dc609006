create function ordering.follow_duplicate_order(sent ordering."order", twin_id uuid)
returns void
language sql
as $$
    with twin as (
        insert into ordering."order" (
            iiko_order_id, till_check_id, restaurant_id, service, total, currency, iiko_terminal_group_id,
            iiko_order_type_id, iiko_payment_type_id, payment_kind, payment_name, send_by
        ) values (
            twin_id, sent.till_check_id, sent.restaurant_id, sent.service, sent.total, sent.currency,
            sent.iiko_terminal_group_id, sent.iiko_order_type_id, sent.iiko_payment_type_id,
            sent.payment_kind, sent.payment_name, now() + interval '1 minute'
        )
        on conflict (iiko_order_id) do nothing
        returning id
    ),
    contact as (
        insert into ordering.contact (order_id, name, phone, comment)
        select twin.id, c.name, c.phone, c.comment from twin, ordering.contact c where c.order_id = sent.id
    )
    -- As one that has been sent and must never be sent again.
    insert into ordering.dispatch (order_id, must_check_address, open_sends, quiet_at)
    select twin.id, false, 1, 'infinity' from twin;

    select ordering.queue_dispatch(o.id, now()) from ordering."order" o where o.iiko_order_id = twin_id;
$$;

comment on function ordering.follow_duplicate_order is
'Takes on the second order that a till made of a repeat, so that it is cancelled like the first.';
