create function api_service.metrics()
returns public."*/*" -- noqa: RF05
language sql stable security definer
set search_path = ''
as $$
    select api_service.require_metrics_token();
    select set_config(
        'response.headers', '[{"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}]', true
    );

    select convert_to(string_agg(
        format(E'# HELP %1$s %2$s\n# TYPE %1$s %3$s\n%4$s', family.name, family.help, family.type, (
            select string_agg(format(E'%s%s %s\n', m.name, (
                select '{' || string_agg(l.key || '=' || l.value::text, ',') || '}'
                from jsonb_each(m.labels) l
            ), trim_scale(m.value)), '' order by m.name, m.labels)
            from api_service.metric m
            where m.name in (family.name, family.name || '_sum', family.name || '_count')
        )), ''
    ), 'utf8')::public."*/*"
    from (values
        ('iiko_sync_duration_seconds', 'summary', 'How long jobs took.'),
        ('iiko_sync_items_total', 'counter', 'Dishes, stops and directory rows, by what jobs did.'),
        ('iiko_http_requests_total', 'counter', 'Calls to iiko, by their outcome.'),
        ('iiko_last_success_timestamp', 'gauge', 'The last success of the stalest restaurant or key.'),
        ('vitrina_queue_age_seconds', 'gauge', 'How long the oldest due message has waited.'),
        ('vitrina_snapshot_lag_seconds', 'gauge', 'The age of the oldest change not yet served.'),
        ('vitrina_event_duration_seconds', 'summary', 'How long each module took to handle events.'),
        ('vitrina_worker_batches_total', 'counter', 'Batches of calls about orders and payments.'),
        ('vitrina_replica_lag_seconds', 'gauge', 'How far a replica is behind.'),
        ('vitrina_replica_streaming', 'gauge', 'Whether a replica is connected and following.'),
        ('vitrina_heartbeat_timestamp', 'gauge', 'When a worker, or the scheduler, last showed life.'),
        ('vitrina_orders', 'gauge', 'The orders of the last hour, by their status.'),
        ('vitrina_order_failures', 'gauge', 'The failed orders of the last hour, by their code.'),
        ('vitrina_order_total_mismatches', 'gauge', 'The last hour''s orders that a till sums otherwise.'),
        ('vitrina_order_wait_seconds', 'gauge', 'The age of the oldest order that is still being sent.'),
        ('vitrina_orders_needing_attention', 'gauge', 'Failed orders that a kitchen has, or may have.'),
        ('vitrina_ordering_outages', 'gauge', 'Restaurants that take no orders, by nobody''s choice.'),
        ('vitrina_payments', 'gauge', 'The payments of the last hour, by their status.'),
        ('vitrina_payment_problems', 'gauge', 'Money in doubt, failed receipts and differences, by kind.'),
        ('vitrina_payment_doubt_roubles', 'gauge', 'The sum of the payments whose money is in doubt.'),
        ('vitrina_reconciliation_age_seconds', 'gauge', 'How long the stalest shop has gone unreconciled.'),
        ('vitrina_held_imports', 'gauge', 'Replies held as SUSPICIOUS_SHRINK.'),
        ('vitrina_refused_keys', 'gauge', 'Keys that iiko refuses.'),
        ('vitrina_login_codes_spent_ratio', 'gauge', 'The share of the daily total of codes that is used.'),
        ('vitrina_messages_total', 'counter', 'SMS and chat messages, by how they ended.'),
        ('vitrina_provider_failures', 'gauge', 'Failed calls in a row to a provider of messages.'),
        ('vitrina_backup_age_seconds', 'gauge', 'Since the last nightly backup, or since they were set up.'),
        ('vitrina_backup_overdue', 'gauge', 'Whether that is over 26 hours, or 2 for the first.'),
        ('vitrina_backup_failed', 'gauge', 'Whether the last attempt at a backup failed.'),
        ('vitrina_disk_free_bytes', 'gauge', 'The space left on a disk that a worker sees.'),
        ('vitrina_disk_low', 'gauge', 'Whether that is under a tenth of it, and under 10 GB.'),
        ('vitrina_set_aside_messages', 'gauge', 'Messages that kept failing.')
    ) family (name, type, help);
$$;

comment on function api_service.metrics is 'Prometheus metrics. They need the token that nginx passes on.';

grant execute on function api_service.metrics to vitrina_anon;
