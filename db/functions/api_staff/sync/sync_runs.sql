create view sync_runs with (security_invoker) as
select
    j.id,
    j.connection_id,
    (
        select e.name from franchise.iiko_connection as k
        inner join franchise.legal_entity as e on k.legal_entity_id = e.id
        where k.id = j.connection_id
    ) as legal_entity,
    j.job,
    j.trigger,
    j.status,
    j.stats,
    j.error_code,
    iiko_import.say_failure(j.error_code, j.error) as error,
    j.started_at,
    j.finished_at,
    j.triggered_by
from iiko_import.sync_run as j
where platform.require('restaurant.read');

comment on view sync_runs is 'The journal of jobs, newest first.';

grant select on sync_runs to vitrina_staff;
