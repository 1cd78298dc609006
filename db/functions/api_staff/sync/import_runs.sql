-- Subqueries, since under row security a count of the rows would have to make every join.
create view import_runs with (security_invoker) as
select
    i.id,
    i.restaurant_id,
    (select restaurant.titles()) ->> i.restaurant_id::text as restaurant,
    i.external_menu_id as menu_id,
    (
        select j.trigger from iiko_import.sync_run as j
        where j.id = i.sync_run_id
    ) as trigger,
    i.status,
    i.statistics,
    i.error_code,
    iiko_import.say_failure(i.error_code, i.error) as error,
    exists(
        select 1 from iiko_import.held_reply as h
        where h.import_run_id = i.id
    ) as is_held,
    case
        when i.accepted_run_id is not null then 'ACCEPTED'
        else iiko_import.import_outcome(i.status, i.statistics)
    end as outcome,
    i.started_at,
    i.finished_at,
    i.accepted_run_id,
    (
        select j.triggered_by from iiko_import.sync_run as j
        where j.id = i.sync_run_id
    ) as triggered_by
from iiko_import.import_run as i
where platform.require('restaurant.read');

comment on view import_runs is
'Each restaurant''s menu imports, newest first: RUNNING, UNCHANGED, APPLIED, WITH_ISSUES or FAILED. '
'A held one becomes ACCEPTED, and names the run that applied its reply.';

grant select on import_runs to vitrina_staff;
