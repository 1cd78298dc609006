create function reporting.request_estimates()
returns void
language sql
as $$
    select platform.publish('losses_due', jsonb_build_object('restaurant_id', r.id))
    from ordering.restaurant_setting s
    join restaurant.restaurant r on r.id = s.restaurant_id
    left join reporting.loss_progress p on p.restaurant_id = r.id
    where p.estimated_until is null or r.closed_at < p.estimated_until is not true and (
        p.estimated_until < now() - interval '1 hour'
        -- A period that began just before the last run had too little time to be listed by it.
        or exists (
            select from reporting.list_gaps(r.id, p.estimated_until) g
            where g.began_at > p.estimated_until - interval '10 seconds' or g.ended_at <= now()
        )
        or r.id in (
            select o.restaurant_id from ordering."order" o
            where o.failure_code is not null and o.placed_at > now() - interval '9 days'
                and o.status = 'FAILED' and o.status_at > now() - interval '1 hour'
        )
    );
$$;

comment on function reporting.request_estimates is
'Has lost sales worked out each hour, and at once where a period began or ended or an order failed.';
