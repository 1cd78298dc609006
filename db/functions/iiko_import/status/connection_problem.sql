create view iiko_import.connection_problem (connection_id, job, code, message) as
select
    connection_id,
    null as job,
    'KEY_REFUSED' as code,
    format('%s The next try is at %s.', refusal, date_trunc('second', refused_until)) as message
from iiko_import.connection_state
where refusal is not null
union all
select
    connection_id,
    null as job,
    'BREAKER_OPEN' as code,
    format(
        'Half of the last 20 calls to iiko failed, so they are paused until %s.',
        date_trunc('second', breaker_until)
    ) as message
from iiko_import.connection_state
where breaker_until > now()
union all
select
    connection_id,
    null as job,
    'IIKO_DOWN' as code,
    format(
        'iiko has answered no call since %s, so no orders are taken.', date_trunc('second', failing_since)
    ) as message
from iiko_import.connection_state
where is_iiko_down
union all
select
    l.connection_id,
    null as job,
    'CYCLE_STRETCHED' as code,
    format(
        'At the pace that iiko allows, a round of menus takes about %s s instead of %s s.',
        round(extract(epoch from cycle.length)), round(extract(epoch from j.period))
    ) as message
from iiko_import.lane as l
inner join iiko_import.job as j on l.job = j.job
cross join
    lateral (
        select greatest(sum(calls.number) * (l.gap + l.last_duration), l.not_before - now()) as length
        from (
            select ceil(count(*)::float8 / w.batch_size) as number
            from iiko_import.planned_fetch as w
            where (w.connection_id, w.job) = (l.connection_id, l.job)
            group by w.batch, w.batch_size
        ) as calls
    ) as cycle
where l.job = 'MENU' and cycle.length > j.period
union all
select
    connection_id,
    job,
    coalesce(error_code, 'STALE') as code,
    format('%s: %s', job, coalesce(error, 'not fetched for too long.')) as message
from iiko_import.freshness
where restaurant_id is null and job <> 'NEW_KEY' and (error_code <> 'KEY_REFUSED' or is_stale)
union all
select
    connection_id,
    null as job,
    'FRANCHISEE_DISABLED' as code,
    'Its franchisee is disabled, so its restaurants are neither imported nor served.' as message
from franchise.connection_owner
where not is_active;

comment on view iiko_import.connection_problem is 'What is wrong with each key now, in plain words.';
