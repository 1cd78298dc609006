create view platform.process_health with (security_invoker) as
select
    p.process,
    h.beat_at,
    coalesce(h.beat_at > now() - p.patience, false) as is_alive,
    -- pg_cron first ticks at the start of the minute after the server's.
    h.beat_at is null and pg_postmaster_start_time() > now() - p.patience as is_starting
from (
    values ('worker', interval '15 seconds'), ('scheduler', interval '150 seconds')
) as p (process, patience)
left join platform.heartbeat as h on p.process = h.process;

comment on view platform.process_health is 'Whether a worker and the scheduler are running.';

grant select on platform.process_health to vitrina_staff;
