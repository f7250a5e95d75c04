# promtool test rules monitoring/alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: each alert fires for the broken job, and none for the healthy one or for a Go operator
    interval: 1m
    input_series:
      - { series: 'operator_blocked{job="broken"}', values: 1+0x1500 }
      - { series: 'operator_blocked{job="healthy"}', values: 0+0x1445 1+0x55 }
      - { series: 'operator_rollout_halted{job="broken"}', values: 0+0x1440 1+0x60 }
      - { series: 'operator_rollout_halted{job="healthy"}', values: 1+0x1440 0+0x60 }
      - { series: 'operator_paused{job="broken",controller="c",name="a"}', values: 0+0x1500 }
      - { series: 'operator_paused{job="broken",controller="d",name="b"}', values: 1+0x1500 }
      - { series: 'operator_paused{job="healthy",controller="c",name="a"}', values: 0+0x1500 }
      - { series: 'operator_watch_staleness_seconds{job="broken"}', values: 0+60x1500 }
      - { series: 'operator_watch_staleness_seconds{job="healthy"}', values: 0+0x1500 }
      - { series: 'leader_election_master_status{job="broken"}', values: 0+0x1500 }
      - { series: 'leader_election_master_status{job="go"}', values: 0+0x1500 }
      - { series: 'leader_election_master_status{job="healthy",instance="leader"}', values: 1+0x1500 }
      - { series: 'leader_election_master_status{job="healthy",instance="standby"}', values: 0+0x1500 }
      - { series: 'operator_certificate_expiry_timestamp_seconds{job="broken"}', values: 86400+0x1500 }
      - { series: 'operator_certificate_expiry_timestamp_seconds{job="healthy"}', values: 43200+60x1500 }
      - { series: 'operator_drift_repairs_total{job="broken",kind="Service"}', values: 0+1x1500 }
      - { series: 'operator_drift_repairs_total{job="healthy",kind="Service"}', values: 4+0x1500 }
    promql_expr_test:
      - expr: count by (job) (ALERTS{alertstate="firing"})
        eval_time: 1450m
        exp_samples: [{ labels: '{job="broken"}', value: 7 }]
