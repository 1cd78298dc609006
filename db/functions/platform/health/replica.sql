create view platform.replica as
with slot as (
    select * from pg_catalog.pg_replication_slots
    where slot_type = 'physical' and not temporary
),

follower as (
    select * from pg_catalog.pg_stat_replication
    where replay_lsn is not null
)

select
    coalesce(s.slot_name, f.application_name) as name,
    -- A role that may not read the statistics sees no follower, only that a slot is in use.
    coalesce(
        f.state = 'streaming', s.active and not pg_has_role('pg_read_all_stats', 'usage')
    ) as is_streaming,
    -- PostgreSQL stops reporting a lag once the replica has had nothing to replay for a while.
    coalesce(f.replay_lag, '0') as replay_lag
from slot as s
full join follower as f on s.active_pid = f.pid;

comment on view platform.replica is 'Each replica that follows this server, or that a slot waits for.';
