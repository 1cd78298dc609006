# promtool test rules alerts.test.yml
# Each case looks at everything that fires, just before its threshold and after it.
rule_files:
  - alerts.yml
evaluation_interval: 1m

tests:
  - name: a menu is stale after 30 minutes
    interval: 1m
    input_series:
      - series: iiko_last_success_timestamp{job="MENU"}
        values: 0+0x40
      - series: iiko_last_success_timestamp{job="TERMINALS"}
        values: 0+0x40
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
      - expr: *firing
        eval_time: 31m
        exp_samples: [{labels: '{alertname="IikoMenuStale"}', value: 1}]

  - name: a stop list is stale after 5 minutes
    interval: 1m
    input_series:
      - series: iiko_last_success_timestamp{job="STOP_LIST"}
        values: 0+0x10
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
      - expr: *firing
        eval_time: 6m
        exp_samples: [{labels: '{alertname="IikoStopListStale"}', value: 1}]

  - name: three orders that do not get through fire, and addresses outside the zone do not count
    interval: 1m
    input_series:
      - series: vitrina_order_failures{code="OUTSIDE_ZONE"}
        values: 9 9 9
      - series: vitrina_order_failures{code="TIMED_OUT"}
        values: 1 2 3
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="VitrinaOrdersNotGettingThrough"}', value: 1}]

  - name: a failed order that a kitchen may have fires after 5 minutes
    interval: 1m
    input_series:
      - series: vitrina_orders_needing_attention
        values: 1+0x10
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
      - expr: *firing
        eval_time: 5m
        exp_samples: [{labels: '{alertname="VitrinaOrderNeedsAttention"}', value: 1}]

  - name: one order that a till sums otherwise fires at once
    interval: 1m
    input_series:
      - series: vitrina_order_total_mismatches
        values: 0 0 1
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="VitrinaTillTotalDiffers"}', value: 1}]

  - name: a payment's problem fires at once, and a reconciliation may be two hours late
    interval: 1m
    input_series:
      - series: vitrina_payment_problems{kind="MONEY"}
        values: 0 1 0
      - series: vitrina_payment_problems{kind="RECEIPT"}
        values: 0 0 1
      - series: vitrina_reconciliation_age_seconds
        values: 93000 93600 93601
    promql_expr_test:
      - expr: *firing
        eval_time: 0m
      - expr: *firing
        eval_time: 1m
        exp_samples: [{labels: '{alertname="VitrinaMoneyInDoubt"}', value: 1}]
      - expr: *firing
        eval_time: 2m
        exp_samples:
          - {labels: '{alertname="VitrinaBooksNeedAttention"}', value: 1}
          - {labels: '{alertname="VitrinaNotReconciled"}', value: 1}

  - name: a till may be down for ten minutes
    interval: 1m
    input_series:
      - series: vitrina_ordering_outages{reason="TILL_OFFLINE"}
        values: 1+0x11
      - series: vitrina_ordering_outages{reason="WORKER_DOWN"}
        values: 1+0x11
    promql_expr_test:
      - expr: *firing
        eval_time: 9m
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="VitrinaOrderingOutage"}', value: 1}]

  - name: orders may wait for a worker once in five minutes, but not twice
    interval: 1m
    input_series:
      - series: vitrina_queue_age_seconds{queue="payments"}
        values: 0+0x4 3 0 3
      - series: vitrina_queue_age_seconds{queue="menus"}
        values: 30+0x7
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
      - expr: *firing
        eval_time: 7m
        exp_samples: [{labels: '{alertname="VitrinaOrdersBehind"}', value: 1}]

  - name: a held import fires at once
    interval: 1m
    input_series:
      - series: vitrina_held_imports
        values: 0 0 1
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="IikoSuspiciousShrink"}', value: 1}]

  - name: 4% of server errors is tolerated, and 10% is not
    interval: 1m
    input_series:
      - series: iiko_http_requests_total{endpoint="menu",status="200"}
        values: 0+90x20
      - series: iiko_http_requests_total{endpoint="menu",status="429"}
        values: 0+6x10 60+0x9
      - series: iiko_http_requests_total{endpoint="stop_lists",status="503"}
        values: 0+4x10 50+10x9
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
      - expr: *firing
        eval_time: 16m
        exp_samples: [{labels: '{alertname="IikoServerErrors"}', value: 1}]

  - name: calls that time out or cannot connect count as errors
    interval: 1m
    input_series:
      - series: iiko_http_requests_total{endpoint="menu",status="200"}
        values: 0+92x10
      - series: iiko_http_requests_total{endpoint="menu",status="timeout"}
        values: 0+4x10
      - series: iiko_http_requests_total{endpoint="menu",status="error"}
        values: 0+4x10
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="IikoServerErrors"}', value: 1}]

  - name: a replica that lags and then drops off is one lasting alert
    interval: 1m
    input_series:
      - series: vitrina_replica_lag_seconds{replica="storefront"}
        values: 9 1 9 69 0 0
      - series: vitrina_replica_streaming{replica="storefront"}
        values: 1 1 1 1 0 1
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="VitrinaReplicaBehind"}', value: 1}]
      - expr: *firing
        eval_time: 5m

  - name: a refused key fires at once
    interval: 1m
    input_series:
      - series: vitrina_refused_keys
        values: 0 0 1
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="IikoKeyRefused"}', value: 1}]

  - name: a worker that stops beating is dead
    interval: 1m
    input_series:
      - series: vitrina_heartbeat_timestamp{process="worker"}
        values: 0+60x5 300+0x9
    promql_expr_test:
      - expr: *firing
        eval_time: 7m
      - expr: *firing
        eval_time: 8m
        exp_samples: [{labels: '{alertname="VitrinaWorkerDead"}', value: 1}]

  - name: a scheduler that never beat is dead
    interval: 1m
    input_series:
      - series: vitrina_heartbeat_timestamp{process="scheduler"}
        values: 0+0x9
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="VitrinaSchedulerDead"}', value: 1}]

  - name: a message set aside fires at once
    interval: 1m
    input_series:
      - series: vitrina_set_aside_messages
        values: 0 0 3
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="VitrinaMessagesSetAside"}', value: 1}]

  - name: a provider of messages fails three times, and for five minutes
    interval: 1m
    input_series:
      - series: vitrina_provider_failures{provider="SMS"}
        values: 2 2 3 3 3 4 4 4
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
      - expr: *firing
        eval_time: 7m
        exp_samples: [{labels: '{alertname="VitrinaProviderFailing"}', value: 1}]

  - name: the daily total of login codes warns before it is spent
    interval: 1m
    input_series:
      - series: vitrina_login_codes_spent_ratio
        values: 0.79 0.8 1
    promql_expr_test:
      - expr: *firing
        eval_time: 0m
      - expr: *firing
        eval_time: 1m
        exp_samples: [{labels: '{alertname="VitrinaLoginCodesRunningOut"}', value: 1}]
      - expr: *firing
        eval_time: 2m
        exp_samples: [{labels: '{alertname="VitrinaLoginCodesSpent"}', value: 1}]

  - name: snapshot lag fires only when it lasts
    interval: 1m
    input_series:
      - series: vitrina_snapshot_lag_seconds
        values: 0 90 0 90 150 210
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
      - expr: *firing
        eval_time: 5m
        exp_samples: [{labels: '{alertname="VitrinaSnapshotLag"}', value: 1}]

  - name: a disk that stays low fires
    interval: 1m
    input_series:
      - series: vitrina_disk_low{host="one", holds="postgres"}
        values: 0 1 1 1
    promql_expr_test:
      - expr: *firing
        eval_time: 2m
      - expr: *firing
        eval_time: 3m
        exp_samples: [{labels: '{alertname="VitrinaDiskLow"}', value: 1}]

  - name: an overdue backup fires at once, and a failure once its retry has failed too
    interval: 1m
    input_series:
      - series: vitrina_backup_overdue
        values: 0 1 0x100
      - series: vitrina_backup_failed
        values: 1x100
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: [{labels: '{alertname="VitrinaBackupOverdue"}', value: 1}]
      - expr: *firing
        eval_time: 89m
      - expr: *firing
        eval_time: 90m
        exp_samples: [{labels: '{alertname="VitrinaBackupFailing"}', value: 1}]

  - name: one failed scrape is tolerated
    interval: 1m
    input_series:
      - series: up{job="vitrina"}
        values: 1 0 1 0 0
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
      - expr: *firing
        eval_time: 4m
        exp_samples: [{labels: '{alertname="VitrinaDown"}', value: 1}]
