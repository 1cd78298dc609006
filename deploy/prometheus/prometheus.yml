# An example: merge it into your own Prometheus's configuration.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: vitrina
    scrape_interval: 15s
    # The iiko_* metrics have a `job` label of their own, which the alerts select by.
    honor_labels: true
    authorization:
      # Holds VITRINA_METRICS_TOKEN.
      credentials_file: vitrina-token
    static_configs:
      - targets: ["127.0.0.1:8080"]
