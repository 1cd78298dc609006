create function ordering.iiko_call(next ordering.iiko_step, till_seconds integer)
returns table (path text, body jsonb)
language sql stable
as $$
    select '/api/1/' || case method
            when 'CHECK' then 'delivery_restrictions/allowed'
            when 'CREATE' then 'deliveries/create'
            when 'STATUS' then 'commands/status'
            when 'CANCEL' then 'deliveries/cancel'
            else 'deliveries/by_id'
        end,
        jsonb_strip_nulls(case method
            when 'CHECK' then ordering.zone_question(r.id, c, ordering.subtotal(o), o.due_at)
            else jsonb_build_object('organizationId', r.iiko_organization_id) || case method
                when 'CREATE' then jsonb_build_object(
                    'terminalGroupId', o.iiko_terminal_group_id, 'order', ordering.iiko_order(o, c),
                    'createOrderSettings',
                    jsonb_build_object('transportToFrontTimeout', till_seconds, 'checkStopList', true)
                )
                when 'STATUS' then jsonb_build_object('correlationId', case next.kind
                    when 'CANCEL_STATUS' then o.cancel_command_id when 'REPEAT_STATUS' then t.command_id
                    else d.correlation_id
                end)
                when 'CANCEL' then jsonb_build_object(
                    'orderId', o.iiko_order_id, 'cancelComment',
                    case o.cancel_asked_by when 'GUEST' then 'Гость отменил заказ' else c.cancel_reason end
                )
                else jsonb_build_object('orderIds', array(
                    select x.iiko_order_id from ordering."order" x where x.id = any(next.order_ids)
                ))
            end
        end)
    from ordering."order" o
    join restaurant.restaurant r on r.id = o.restaurant_id
    left join ordering.contact c on c.order_id = o.id
    left join ordering.dispatch d on d.order_id = o.id
    left join ordering.till_trial t on t.order_id = o.id
    cross join lateral (
        select case when next.kind = 'REPEAT' then 'CREATE' else regexp_replace(next.kind, '.*_', '') end
    ) m (method)
    where o.id = next.order_ids[1];
$$;

comment on function ordering.iiko_call is 'A step in iiko''s words.';
