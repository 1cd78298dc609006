create view api_service.metric (name, labels, value) as
select
    name,
    labels,
    sum(value) as total
from platform.counter
group by name, labels
union all
select
    'iiko_last_success_timestamp' as name,
    jsonb_build_object('job', job) as labels,
    extract(epoch from min(fresh_as_of)) as value
from iiko_import.freshness
where job <> 'NEW_KEY'
group by job
union all
select
    'vitrina_queue_age_seconds' as name,
    jsonb_build_object('queue', queue_name) as labels,
    extract(epoch from platform.queue_age(queue_name)) as value
from pgmq.meta
union all
select
    'vitrina_heartbeat_timestamp' as name,
    jsonb_build_object('process', process) as labels,
    coalesce(extract(epoch from beat_at), 0) as value
from platform.process_health
union all
select
    'vitrina_provider_failures' as name,
    jsonb_build_object('provider', p.name) as labels,
    coalesce(max(f.times), 0) as value
from platform.provider as p
left join platform.provider_failure as f on p.name = f.provider
group by p.name
union all
select
    'vitrina_replica_lag_seconds' as name,
    jsonb_build_object('replica', name) as labels,
    extract(epoch from max(replay_lag)) as value
from platform.replica
group by labels
union all
select
    'vitrina_replica_streaming' as name,
    jsonb_build_object('replica', name) as labels,
    min(is_streaming::integer) as value
from platform.replica
group by labels
union all
select
    gauge.name,
    jsonb_build_object('host', d.host, 'holds', d.holds) as labels,
    gauge.value
from platform.disk_health as d
cross join
    lateral (
        values ('vitrina_disk_free_bytes', d.free_bytes), ('vitrina_disk_low', d.is_low::integer)
    ) as gauge (name, value)
union all
select
    gauge.name,
    '{}' as labels,
    gauge.value
from platform.backup_health as b
cross join
    lateral (
        values
        ('vitrina_backup_age_seconds', extract(epoch from b.age)),
        ('vitrina_backup_overdue', b.is_overdue::integer),
        ('vitrina_backup_failed', (b.error is not null)::integer)
    ) as gauge (name, value)
union all
select
    name,
    labels,
    value
from ordering.metric
union all
select
    name,
    labels,
    value
from ordering.outage_metric
union all
select
    name,
    labels,
    value
from customer.metric
union all
select
    name,
    labels,
    value
from payment.metric
union all
select
    gauge.name,
    gauge.labels,
    gauge.value
from (
    values
    (
        'vitrina_snapshot_lag_seconds', '{}'::jsonb, (
            select greatest(extract(epoch from now() - min(caused_at)), 0) from platform.pending_event
            where handler like 'storefront.%'
        )
    ),
    ('vitrina_held_imports', '{}', (select count(*) from iiko_import.held_reply)),
    ('vitrina_refused_keys', '{}', (select count(refusal) from iiko_import.connection_state)),
    ('vitrina_set_aside_messages', '{}', (select count(*) from platform.set_aside_message))
) as gauge (name, labels, value);

comment on view api_service.metric is 'Every sample that /metrics shows.';
