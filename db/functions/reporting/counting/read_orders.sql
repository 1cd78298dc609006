create function reporting.read_orders(order_ids bigint[])
returns reporting.counted_order[]
language sql stable
as $$
    select array(
        select (
            o.order_id, o.restaurant_id, r.franchisee_id, o.day, o.hour, o.total - o.refunds, o.discount,
            o.fee, o.refunds, o.outcome, o.currency,
            case when o.refunds > 0 then reporting.spread_refunds(o.order_id, o.refunds) end
        )::reporting.counted_order
        -- "offset 0" has each order's refunds added up once, and not for each mention.
        from (select * from reporting.orders where order_id = any(order_ids) offset 0) o
        join reporting.restaurants r on r.restaurant_id = o.restaurant_id
        where o.outcome <> 'OPEN'
    );
$$;

comment on function reporting.read_orders is 'How these orders count now. An open one does not count yet.';
