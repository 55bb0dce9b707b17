"""The alert rules, held against the real promtool."""

import json
import re
import subprocess

import pytest
from belfry import metrics

from tests.rig import peers
from tests.support.monitoring import QUERIES, RULES

ALERTS = {rule["alert"]: rule for group in RULES["groups"] for rule in group["rules"]}
DELAYS = "belfry_launch_delay_seconds_bucket{{namespace='awx', le='{}'}}"
# For each alert: series with one value a minute on which it fires after 100 minutes, and series on which it does not.
CASES = {
    "BelfryNotSweeping": (
        {"belfry_last_sweep_timestamp_seconds{namespace='awx'}": "0+0x100"},
        {"belfry_last_sweep_timestamp_seconds{namespace='awx'}": "0+60x100"},
    ),
    "BelfryAwxErrors": (
        {"belfry_awx_errors_total{namespace='awx'}": "0+3x100"},
        {"belfry_awx_errors_total{namespace='awx'}": "500+1x50 0+1x50"},
    ),
    "BelfrySlowLaunches": (
        {DELAYS.format(300): "0+5x100", DELAYS.format(600): "0+10x100", DELAYS.format("+Inf"): "0+10x100"},
        {DELAYS.format(300): "0+19x100", DELAYS.format(600): "0+20x100", DELAYS.format("+Inf"): "0+20x100"},
    ),
    "BelfryRunsWaiting": (
        {"belfry_runs{namespace='awx', kind='AnsibleJob', state='waiting'}": "1+0x100"},
        {"belfry_runs{namespace='awx', kind='AnsibleJob', state='waiting'}": "1+0x60 0 1+0x40"},
    ),
    "BelfryScheduleMissed": (
        {"belfry_triggers_missed_schedule{namespace='awx'}": "0+0x98 1+0x2"},
        {"belfry_triggers_missed_schedule{namespace='awx'}": "1+0x60 0+0x40"},
    ),
    "BelfryObjectsNotReady": (
        {"belfry_objects_not_ready{namespace='awx', kind='JobTemplate'}": "1+0x100"},
        {"belfry_objects_not_ready{namespace='awx', kind='JobTemplate'}": "0+0x80 1+0x20"},
    ),
    "BelfryChecksOverdue": (
        {"belfry_objects_check_overdue{namespace='awx', kind='JobTemplate'}": "0+0x90 1+0x10"},
        {"belfry_objects_check_overdue{namespace='awx', kind='JobTemplate'}": "0+0x97 1+0x3"},
    ),
    "BelfryNamespaceUnreadable": (
        {"belfry_unreadable_namespaces{namespace='awx'}": "0+0x80 1+0x20"},
        {"belfry_unreadable_namespaces{namespace='awx'}": "0+0x95 1+0x5"},
    ),
    "BelfryDriftKeepsReturning": (
        {"belfry_drift_repairs_total{namespace='awx'}": "0+1x100"},
        {"belfry_drift_repairs_total{namespace='awx'}": "0+0x90 10+0x10"},
    ),
}


def fires(folder, alert, series):
    check = {
        "expr": f"count(ALERTS{{alertname='{alert}', alertstate='firing'}})",
        "eval_time": "100m",
        "exp_samples": [{"labels": "{}", "value": 1}],
    }
    inputs = [{"series": name, "values": values} for name, values in series.items()]
    test = {"interval": "1m", "input_series": inputs, "promql_expr_test": [check]}
    (folder / "rules.yaml").write_text(json.dumps(RULES))
    (folder / "test.yaml").write_text(json.dumps({"rule_files": ["rules.yaml"], "tests": [test]}))
    command = [peers.prometheus() / "promtool", "test", "rules", "test.yaml"]
    result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode == 0 or "got: nil" in result.stdout, result.stdout
    return result.returncode == 0


@pytest.mark.parametrize("alert", ALERTS)
def test_an_alert_fires_on_its_trouble_and_not_on_less(tmp_path, alert):
    trouble, less = CASES[alert]

    assert fires(tmp_path, alert, trouble)
    assert not fires(tmp_path, alert, less)


def test_an_operator_that_is_not_scraped_counts_as_not_sweeping(tmp_path):
    assert fires(tmp_path, "BelfryNotSweeping", {"up{job='other'}": "1+0x100"})


def test_alerts_and_dashboard_name_only_metrics_that_exist():
    named = re.findall(r"belfry_\w+", " ".join([*QUERIES, *(rule["expr"] for rule in ALERTS.values())]))

    assert {name.removesuffix("_bucket") for name in named} == set(metrics.DECLARED)
