create function crm.shown_spending(guest customer.customer)
returns jsonb
language sql stable
as $$
    with own as materialized (select * from crm.orders_in_scope(guest.id))
    select jsonb_build_object(
        'placed_orders', count(*),
        'sold_orders', count(*) filter (where o.is_sold),
        'open_orders', count(*) filter (where ordering.is_followed(sent)),
        'last_sold_at', max(o.placed_at) filter (where o.is_sold),
        'segment', crm.segment_of(
            count(*) filter (where o.is_sold),
            coalesce(max(o.placed_at) filter (where o.is_sold), guest.created_at)
        ),
        'spending', array(
            select jsonb_build_object(
                'currency', s.currency, 'spent', sum(s.total - s.refunds), 'refunds', sum(s.refunds),
                'average_bill', round(avg(s.total - s.refunds))
            )
            from own s where s.is_sold group by s.currency order by s.currency
        )
    )
    from own o join ordering."order" sent on sent.id = o.order_id;
$$;

comment on function crm.shown_spending is 'What a guest''s orders come to, for the person acting.';
