create function ordering.limit_guest_orders(guest_id bigint, is_for_later boolean)
returns void
language plpgsql
-- Or the count would be planned anew each time, which takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
declare
    account_ids bigint[] := customer.accounts_of(guest_id);
    under_way bigint;
    ahead bigint;
    today bigint;
begin
    -- Some restaurants never close their orders, which must not lock a guest out.
    select count(*) filter (
            where is_open and coalesce(o.due_at, o.placed_at) > now() - interval '2 hours'
                and o.due_at > now() is not true
        ),
        count(*) filter (where is_open and o.due_at > now()),
        count(*) filter (where o.placed_at > now() - interval '24 hours')
    into under_way, ahead, today
    from ordering."order" o, lateral (select o.status not in ('COMPLETED', 'CANCELLED', 'FAILED')) s (is_open)
    where o.customer_id = any(account_ids) and o.placed_at > now() - interval '8 days';

    if not is_for_later and under_way >= platform.setting_value('guest_open_orders')::integer then
        perform platform.refuse(
            429, 'TOO_MANY_OPEN_ORDERS.wait', null, jsonb_build_object('count', under_way)
        );
    elsif is_for_later and ahead >= platform.setting_value('guest_preorders')::integer then
        perform platform.refuse(429, 'TOO_MANY_PREORDERS.wait', null, jsonb_build_object('count', ahead));
    elsif today >= platform.setting_value('guest_daily_orders')::integer then
        perform platform.refuse(429, 'TOO_MANY_ORDERS.in_a_day', null, jsonb_build_object('count', today));
    end if;
end;
$$;

comment on function ordering.limit_guest_orders is
'Keeps one guest from flooding a kitchen with unpaid orders.';
