create view platform.problem (subject, code, message) with (security_invoker) as
select
    process,
    'NOT_RUNNING' as code,
    platform.say(
        case process when 'worker' then 'NOT_RUNNING.worker' else 'NOT_RUNNING.scheduler' end,
        jsonb_build_object('seen', platform.say(
            case when beat_at is null then 'NOT_RUNNING.never_seen' else 'NOT_RUNNING.last_seen' end,
            jsonb_build_object('time', date_trunc('second', beat_at)::text)
        ))
    ) as message
from platform.process_health
where not is_alive and (process = 'worker' or not is_starting)
union all
select
    'queue ' || queue as subject,
    'SET_ASIDE' as code,
    platform.say('SET_ASIDE.messages', jsonb_build_object('count', count(*))) as message
from platform.set_aside_message
group by queue
union all
select
    provider as subject,
    'PROVIDER_FAILING' as code,
    platform.say(
        'PROVIDER_FAILING.' || lower(activity),
        jsonb_build_object('count', times, 'cause', platform.say(error))
    ) as message
from platform.provider_failure
where times >= 3 or code in ('BAD_CREDENTIALS', 'NO_MONEY')
union all
select
    'disk' as subject,
    'DISK_LOW' as code,
    platform.say('DISK_LOW.space', jsonb_build_object(
        'holds', holds, 'host', host, 'free', pg_size_pretty(free_bytes), 'total', pg_size_pretty(total_bytes)
    )) as message
from platform.disk_health
where is_low
union all
select
    'backups' as subject,
    code,
    message
from platform.describe_backup_problem();

comment on view platform.problem is 'What is wrong with the system itself, in plain words.';

grant select on platform.problem to vitrina_admin;
