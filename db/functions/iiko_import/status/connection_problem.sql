create view iiko_import.connection_problem (connection_id, job, code, message) with (security_invoker) as
select
    connection_id,
    null as job,
    'KEY_REFUSED' as code,
    platform.say('KEY_REFUSED.next_try', jsonb_build_object(
        'cause', platform.say(refusal), 'time', date_trunc('second', refused_until)::text
    )) as message
from iiko_import.connection_state
where refusal is not null
union all
select
    connection_id,
    null as job,
    'BREAKER_OPEN' as code,
    platform.say(
        'BREAKER_OPEN.paused', jsonb_build_object('time', date_trunc('second', breaker_until)::text)
    ) as message
from iiko_import.connection_state
where breaker_until > now()
union all
select
    connection_id,
    null as job,
    'IIKO_DOWN' as code,
    platform.say(
        'IIKO_DOWN.since', jsonb_build_object('time', date_trunc('second', failing_since)::text)
    ) as message
from iiko_import.connection_state
where is_iiko_down
union all
select
    l.connection_id,
    null as job,
    'CYCLE_STRETCHED' as code,
    platform.say('CYCLE_STRETCHED.menus', jsonb_build_object(
        'actual', round(extract(epoch from cycle.length)), 'wanted', round(extract(epoch from j.period))
    )) as message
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
    platform.say('JOB.' || lower(job)) || ': ' || coalesce(error, platform.say('STALE.directory')) as message
from iiko_import.freshness
where restaurant_id is null and job <> 'NEW_KEY' and (error_code <> 'KEY_REFUSED' or is_stale)
union all
select
    connection_id,
    null as job,
    'FRANCHISEE_DISABLED' as code,
    platform.say('FRANCHISEE_DISABLED.connection') as message
from franchise.connection_owner
where not is_active;

comment on view iiko_import.connection_problem is 'What is wrong with each key now, in plain words.';

grant select on iiko_import.connection_problem to vitrina_staff;
