groups:
  - name: iiko
    rules:
      - alert: IikoMenuStale
        expr: time() - iiko_last_success_timestamp{job="MENU"} > 1800
        labels: {severity: warning}
        annotations:
          summary: A restaurant's menu has not been imported for 30 minutes. See `vitrina status`.

      - alert: IikoStopListStale
        expr: time() - iiko_last_success_timestamp{job="STOP_LIST"} > 300
        labels: {severity: critical}
        annotations:
          summary: A restaurant's stop list is over 5 minutes old. See `vitrina status`.

      - alert: IikoSuspiciousShrink
        expr: vitrina_held_imports > 0
        labels: {severity: critical}
        annotations:
          summary: An import that would remove much of a menu is held. See `vitrina status`.

      - alert: IikoServerErrors
        expr: |
          sum by (instance) (rate(iiko_http_requests_total{status=~"5..|408|timeout|error"}[5m]))
            / sum by (instance) (rate(iiko_http_requests_total[5m])) > 0.05
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the last 5 minutes' calls to iiko got a 5xx or no answer.

      - alert: IikoKeyRefused
        expr: vitrina_refused_keys > 0
        labels: {severity: critical}
        annotations:
          summary: iiko refuses a connection's key. See `vitrina status`.

  - name: vitrina
    rules:
      - alert: VitrinaWorkerDead
        expr: time() - vitrina_heartbeat_timestamp{process="worker"} > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No worker is running, so prices and stops are frozen.

      # The scheduler beats once a minute.
      - alert: VitrinaSchedulerDead
        expr: time() - vitrina_heartbeat_timestamp{process="scheduler"} > 150
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Neither pg_cron nor a worker runs the schedule. See PostgreSQL's log.

      - alert: VitrinaMessagesSetAside
        expr: vitrina_set_aside_messages > 0
        labels: {severity: warning}
        annotations:
          summary: A message kept failing and was set aside. See `vitrina status`.

      - alert: VitrinaProviderFailing
        expr: vitrina_provider_failures >= 3
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.provider }} keeps failing, so login codes or alerts wait. See `vitrina status`."

      - alert: VitrinaLoginCodesRunningOut
        expr: vitrina_login_codes_spent_ratio >= 0.8 < 1
        labels: {severity: warning}
        annotations:
          summary: "Most of login_codes_per_day is used. Raise it, unless somebody is abusing the sign-in."

      - alert: VitrinaLoginCodesSpent
        expr: vitrina_login_codes_spent_ratio >= 1
        labels: {severity: critical}
        annotations:
          summary: "login_codes_per_day is used up, so no guest can sign in. See `vitrina status`."

      - alert: VitrinaSnapshotLag
        expr: vitrina_snapshot_lag_seconds > 60
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: Changes are taking over a minute to reach the storefront.

      - alert: VitrinaReplicaBehind
        expr: vitrina_replica_lag_seconds > 5 or vitrina_replica_streaming == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The replica {{ $labels.replica }} lags or is cut off, so the primary serves the storefront."

      - alert: VitrinaOrdersNotGettingThrough
        expr: sum(vitrina_order_failures{code=~"TIMED_OUT|UNCONFIRMED|KITCHEN_OFFLINE|REJECTED|DELIVERY_SETUP"}) >= 3
        labels: {severity: critical}
        annotations:
          summary: Three or more orders of the last hour did not reach their kitchens.

      - alert: VitrinaOrdersBehind
        expr: max(quantile_over_time(0.75, vitrina_queue_age_seconds{queue=~"orders|payments"}[5m])) > 2
        labels: {severity: critical}
        annotations:
          summary: Orders and payments are waiting for a worker, so new orders may be turned away.

      - alert: VitrinaOrderNeedsAttention
        expr: vitrina_orders_needing_attention > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A guest was told that an order failed, while its kitchen has it or may have it.

      - alert: VitrinaTillTotalDiffers
        expr: vitrina_order_total_mismatches > 0
        labels: {severity: critical}
        annotations:
          summary: A till counts another sum than its guest agreed to. See the order, and run `vitrina check`.

      - alert: VitrinaMoneyInDoubt
        expr: vitrina_payment_problems{kind="MONEY"} > 0
        labels: {severity: critical}
        annotations:
          summary: A guest's money waits for a person. Open Payments in the admin app.

      - alert: VitrinaBooksNeedAttention
        expr: vitrina_payment_problems{kind!="MONEY"} > 0
        labels: {severity: warning}
        annotations:
          summary: A receipt has failed, or the books differ from YooKassa's. Open Payments in the admin app.

      - alert: VitrinaNotReconciled
        expr: vitrina_reconciliation_age_seconds > 26 * 3600
        labels: {severity: warning}
        annotations:
          summary: A shop's daily reconciliation has not ended. Test its legal entity's YooKassa key.

      # A dead worker has an alert of its own.
      - alert: VitrinaOrderingOutage
        expr: vitrina_ordering_outages{reason!="WORKER_DOWN"} > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "Restaurants take no orders, because of {{ $labels.reason }}. See `vitrina status`."

      - alert: VitrinaDiskLow
        expr: vitrina_disk_low == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The disk that holds {{ $labels.holds }} on {{ $labels.host }} is nearly full."

      - alert: VitrinaBackupOverdue
        expr: vitrina_backup_overdue == 1
        labels: {severity: critical}
        annotations:
          summary: The last backup is over 26 hours old, or none has ever succeeded. See `vitrina status`.

      # A failed backup is tried again after an hour.
      - alert: VitrinaBackupFailing
        expr: vitrina_backup_failed == 1
        for: 90m
        labels: {severity: warning}
        annotations:
          summary: Backups keep failing. `vitrina status` gives the cause.

      - alert: VitrinaDown
        expr: up{job="vitrina"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: /metrics does not answer. nginx, PostgREST or PostgreSQL is down.
