create function ordering.follow_period(of_restaurant bigint)
returns interval
language sql stable
as $$
    select greatest(usual.period, min(least(
        (now() - o.status_at) / 10, usual.period * 30, coalesce(ordering.rests_until(o), now()) - now()
    )))
    from cast(platform.setting_value('order_poll_interval') as interval) usual (period)
    left join ordering."order" o on o.restaurant_id = of_restaurant and o.followed_until > now()
    group by usual.period;
$$;

comment on function ordering.follow_period is
'How soon to ask about a restaurant''s orders again: ever more rarely, while all are pre-orders at rest.';
