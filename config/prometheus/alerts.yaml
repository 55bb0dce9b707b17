---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: alerts
spec:
  groups:
    - name: belfry
      rules:
        - alert: BelfryNotSweeping
          expr: >-
            time() - max by (namespace) (belfry_last_sweep_timestamp_seconds) > 600
            or absent(belfry_last_sweep_timestamp_seconds)
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: Belfry has stopped sweeping, so dead runners and drift go unnoticed.
            description: Read the operator's log, and check that its pod holds the leader lease.
        - alert: BelfryAwxErrors
          expr: sum by (namespace) (increase(belfry_awx_errors_total[10m])) > 20
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: Calls to AWX keep failing.
            description: Check AWX, and the messages in `kubectl get belfry -o wide`.
        - alert: BelfrySlowLaunches
          expr: histogram_quantile(0.9, sum by (namespace, le) (rate(belfry_launch_delay_seconds_bucket[30m]))) > 300
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: More than a tenth of the runs take over five minutes to launch.
            description: Look for a full quota, unschedulable runner pods, or an operator short of CPU.
        - alert: BelfryRunsWaiting
          expr: sum by (namespace) (belfry_runs{state="waiting"}) > 0
          for: 1h
          labels: {severity: info}
          annotations:
            summary: For an hour there has always been a run that is waiting.
            description: Its message says what for.
        - alert: BelfryScheduleMissed
          expr: max by (namespace) (belfry_triggers_missed_schedule) > 0
          labels: {severity: warning}
          annotations:
            summary: A trigger's scheduled run was late, or was not made.
            description: Look for ScheduleMissed Events, and for a past time in `kubectl get ansibletriggers -A`.
        - alert: BelfryObjectsNotReady
          expr: sum by (namespace, kind) (belfry_objects_not_ready) > 0
          for: 30m
          labels: {severity: warning}
          annotations:
            summary: Some {{ $labels.kind }} resources have not been Ready for half an hour.
            description: Their messages say why.
        - alert: BelfryChecksOverdue
          expr: sum by (namespace, kind) (belfry_objects_check_overdue) > 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: Some {{ $labels.kind }} resources are not being compared with AWX, so drift in them goes unnoticed.
            description: Their messages say since when. The operator's log names the connection that is slow.
        - alert: BelfryNamespaceUnreadable
          expr: max by (namespace) (belfry_unreadable_namespaces) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: Belfry cannot list resources in a namespace that it watches.
            description: The log names it. Give the operator its rights there, or take it out of WATCH_NAMESPACE.
        - alert: BelfryDriftKeepsReturning
          expr: sum by (namespace) (increase(belfry_drift_repairs_total[1h])) > 20
          labels: {severity: warning}
          annotations:
            summary: Something keeps changing in AWX what Belfry manages.
            description: The DriftRepaired Events name the objects and fields.
