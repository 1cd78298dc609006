create view sync_runs with (security_invoker) as
select
    id,
    connection_id,
    job,
    trigger,
    status,
    stats,
    error_code,
    error,
    started_at,
    finished_at
from iiko_import.sync_run
where platform.require('restaurant.read')
order by id desc;

comment on view sync_runs is 'The journal of jobs, newest first.';

grant select on sync_runs to vitrina_staff;
