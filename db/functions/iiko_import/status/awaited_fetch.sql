create view iiko_import.awaited_fetch with (security_invoker) as
select
    s.restaurant_id,
    s.job,
    s.answered_at is null as is_first
from iiko_import.sync_state as s
inner join iiko_import.planned_fetch as w on s.id = w.id
inner join iiko_import.lane as l on (s.connection_id, s.job) = (l.connection_id, l.job)
where
    l.message_id is not null
    and (s.running_run_id is not null or w.due_at is not null and w.ready_at <= now());

comment on view iiko_import.awaited_fetch is 'The fetches that are under way, or next in line.';

grant select on iiko_import.awaited_fetch to vitrina_staff;
