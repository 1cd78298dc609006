create function ordering.track_closures()
returns table (restaurant_id bigint, reason text)
language sql
as $$
    with state as materialized (
        select s.restaurant_id, t.is_open, t.reason, case
            when t.is_open or t.reason in ('OFF', 'PAUSED', 'CLOSED') then false
            -- Ordering that has just been turned on waits for iiko's directories, which is no news.
            when t.reason = 'NO_CONNECTION' then (
                select d.is_key_refused
                from iiko_import.delivery_terms d where d.restaurant_id = s.restaurant_id
            ) or exists (
                select from iiko_import.restaurant_problem p
                where (p.restaurant_id, p.job) = (s.restaurant_id, 'ORDER_TERMS')
            )
            else true
        end as is_unchosen
        from ordering.restaurant_setting s, ordering.terms(s.restaurant_id) t,
            ordering.record_closed_period(s.restaurant_id, t.reason)
    ),
    ended as (
        update ordering.closure c set is_over = true from state s
        where s.restaurant_id = c.restaurant_id and not s.is_unchosen and not c.is_over
            -- At its limit a restaurant opens as each old order leaves the count, and shuts with the next.
            and (c.reason <> 'DAILY_LIMIT' or not s.is_open or c.seen_at < now() - interval '30 minutes')
        returning c.restaurant_id, s.is_open
    ),
    seen as (
        insert into ordering.closure as c (restaurant_id, reason)
        select s.restaurant_id, s.reason from state s where s.is_unchosen
        on conflict (restaurant_id) do update
        set reason = excluded.reason, seen_at = now(), is_over = false,
            since = case when c.is_over then now() else c.since end
        returning c.restaurant_id, c.reason
    )
    select s.restaurant_id, s.reason from seen s where not exists (
        select from ordering.closure known
        where (known.restaurant_id, known.reason) = (s.restaurant_id, s.reason) and not known.is_over
    )
    union all
    select e.restaurant_id, null from ended e where e.is_open;
$$;

comment on function ordering.track_closures is
'The restaurants that have closed unasked since the last call, and with no reason those that have reopened.';
