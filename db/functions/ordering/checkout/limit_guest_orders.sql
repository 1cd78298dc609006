create function ordering.limit_guest_orders(guest_id bigint)
returns void
language plpgsql
as $$
declare
    account_ids bigint[] := customer.accounts_of(guest_id);
    under_way bigint;
    today bigint;
begin
    -- Some restaurants never close their orders, which must not lock a guest out.
    select count(*) filter (
        where o.status not in ('COMPLETED', 'CANCELLED', 'FAILED')
            and o.placed_at > now() - interval '2 hours'
    ), count(*) into under_way, today
    from ordering."order" o
    where o.customer_id = any(account_ids) and o.placed_at > now() - interval '24 hours';

    if under_way >= platform.setting_value('guest_open_orders')::integer then
        perform platform.refuse(
            429, 'TOO_MANY_OPEN_ORDERS.wait', null, jsonb_build_object('count', under_way)
        );
    elsif today >= platform.setting_value('guest_daily_orders')::integer then
        perform platform.refuse(429, 'TOO_MANY_ORDERS.in_a_day', null, jsonb_build_object('count', today));
    end if;
end;
$$;

comment on function ordering.limit_guest_orders is
'Keeps one guest from flooding a kitchen with unpaid orders.';
