create view platform.worker_outage with (security_invoker) as
select beat_at as since
from platform.heartbeat
where
    process = 'worker' and beat_at < case
        -- A replica knows nothing past the last commit that it has replayed.
        when pg_is_in_recovery() then least(now(), pg_last_xact_replay_timestamp()) else now()
    end - interval '30 seconds';

comment on view platform.worker_outage is
'A row once the workers have been gone for longer than a restart takes. None before the first has run.';

grant select on platform.worker_outage to vitrina_staff;
