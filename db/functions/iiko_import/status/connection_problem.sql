create view iiko_import.connection_problem (connection_id, job, code, message) with (security_invoker) as
select
    c.connection_id,
    null as job,
    split_part(p.reason, '.', 1) as code,
    platform.say(p.reason, jsonb_build_object(
        'cause', platform.say(c.refusal), 'time', date_trunc('second', p.moment)::text
    )) as message
from iiko_import.connection_state as c
cross join
    lateral (
        values
        ('KEY_REFUSED.next_try', c.refused_until, c.refusal is not null),
        ('BREAKER_OPEN.paused', c.breaker_until, c.breaker_until > now()),
        ('IIKO_DOWN.since', c.failing_since, c.is_iiko_down)
    ) as p (reason, moment, is_present)
where p.is_present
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
