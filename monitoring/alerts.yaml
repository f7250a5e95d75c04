# Prometheus rules for any operator built on the SDK. docs/monitoring.md says what to do about each.
groups:
  - name: operators
    rules:
      - alert: OperatorBlocked
        expr: operator_blocked == 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.name }} is degraded, or its passes fail.'
          description: The operator's `status` command names what blocks it.
      - alert: OperatorRolloutHalted
        expr: operator_rollout_halted == 1
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: A rollout of {{ $labels.name }} has failed or was aborted.
          description: The operator's `rollout status` command names the node and the cause.
      - alert: OperatorWatchStale
        expr: max by (job, instance) (operator_watch_staleness_seconds) > 120
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.job }} does not see changes in the cluster.'
          description: A watch has been cut off from the API server. Check the network and the operator's RBAC.
      - alert: OperatorHasNoLeader
        expr: |
          max by (job) (leader_election_master_status) == 0
          and on (job) count by (job) (operator_watch_staleness_seconds)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.job }} holds the lease.
          description: Nothing is repaired and no certificate is renewed. The operator's log says why.
      - alert: OperatorCertificateExpiring
        # Renewal comes at 80% of a lifetime at the latest, which leaves a 24-hour certificate 4.8 hours.
        expr: operator_certificate_expiry_timestamp_seconds - time() < 3600
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The certificate in Secret {{ $labels.secret }} expires within an hour.
          description: Replace it if it is your own. Otherwise the operator's `status` command says why it is not renewed.
      - alert: OperatorKeepsRepairing
        expr: sum by (job, kind) (increase(operator_drift_repairs_total[30m])) > 20
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Something keeps changing a {{ $labels.kind }} that {{ $labels.job }} manages.
          description: The operator's log has the diff of each repair.
      - alert: OperatorPaused
        expr: operator_paused == 1
        for: 24h
        labels: { severity: info }
        annotations:
          summary: '{{ $labels.name }} has been paused for a day.'
          description: Drift is not repaired. The operator's `diff` command shows what resuming would change.
