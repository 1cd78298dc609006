create view platform.problem (subject, code, message) as
select
    process,
    'NOT_RUNNING' as code,
    format(
        'It is not running: %s. %s',
        coalesce('last seen at ' || date_trunc('second', beat_at), 'never seen'),
        case process
            when 'worker' then 'Nothing is imported or rebuilt until `vitrina worker` runs.'
            else 'Check that pg_cron is preloaded and that cron.database_name is this database.'
        end
    ) as message
from platform.process_health
where not is_alive and (process = 'worker' or not is_starting)
union all
select
    'queue ' || queue as subject,
    'SET_ASIDE' as code,
    format('%s kept failing and were set aside: see `vitrina queue list`.', count(*)) as message
from platform.set_aside_message
group by queue
union all
select
    provider as subject,
    'PROVIDER_FAILING' as code,
    format('%s calls in a row to %s failed. %s', times, lower(activity), error) as message
from platform.provider_failure
where times >= 3 or code in ('BAD_CREDENTIALS', 'NO_MONEY')
union all
select
    'disk' as subject,
    'DISK_LOW' as code,
    format(
        'The disk that holds %s on %s has only %s free of %s.',
        holds, host, pg_size_pretty(free_bytes), pg_size_pretty(total_bytes)
    ) as message
from platform.disk_health
where is_low;

comment on view platform.problem is 'What is wrong with the system itself, in plain words.';
