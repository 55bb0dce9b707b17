"""A trigger says beforehand what would keep its run from launching, as AWX and the cluster tell it."""

import pytest
from belfry.conditions import condition_in
from belfry.kube.client import path_to
from belfry.sweep.triggers import sweep_triggers

from tests.support.runs import make_template

NIGHTLY = {"schedule": "@yearly"}
HELLO = {"job_template_name": "Demo Job Template"}


def verdict(trigger):
    trigger.refresh()
    holding = (
        name for name in ("Ready", "Reconciling", "Stalled") if condition_in(trigger.status, name)["status"] == "True"
    )
    return next(holding), trigger.reason


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        (HELLO | {"connection_secret": "absent"}, "SecretMissing"),
        (HELLO | {"extra_vars_from": [{"config_map_ref": {"name": "absent"}}]}, "ConfigMapMissing"),
        (HELLO | {"credential_passwords_secret": "absent"}, "SecretMissing"),
        (HELLO | {"organization": "absent"}, "TemplateNotFound"),
        ({"job_template_name": "absent"}, "TemplateNotFound"),
        ({"workflow_template_name": "absent"}, "TemplateNotFound"),
    ],
)
def test_a_scheduled_trigger_waits_and_names_what_is_missing(operator, spec, reason):
    trigger = operator.trigger("backup", NIGHTLY, **spec)
    operator.settle()
    assert verdict(trigger) == ("Reconciling", reason)
    assert "spec.run_template could not launch" in trigger.status["message"]
    assert '"absent"' in trigger.status["message"]


def test_it_follows_its_template_and_its_login_without_launching(operator):
    trigger = operator.trigger("backup", NIGHTLY, job_template_name="Back up, nightly")
    template = make_template(operator.settle().awx, "Back up, nightly")
    operator.settle()
    assert verdict(trigger) == ("Ready", "NoRunDue")
    operator.connect("expired")
    operator.settle()
    assert verdict(trigger) == ("Stalled", "Unauthorized")
    operator.connect(operator.simulator.token)
    operator.awx.delete(template["url"])
    assert not operator.settle().launches()
    assert verdict(trigger) == ("Reconciling", "TemplateNotFound")


def test_an_on_delete_that_could_not_launch_is_named_before_the_deletion(operator):
    on_delete = {"spec": {"connection_secret": "awx", "job_template_name": "absent"}}
    trigger = operator.trigger("deploy", {"on_delete": on_delete}, **HELLO)
    assert operator.settle().order == ["deploy"]
    assert verdict(trigger) == ("Reconciling", "TemplateNotFound")
    assert "spec.on_delete" in trigger.status["message"]


def test_a_login_that_may_only_execute_the_template_is_enough(operator):
    operator.connect_as_executor_of(make_template(operator.awx, "Back up"))
    trigger = operator.trigger("backup", NIGHTLY, job_template_name="Back up++Default", organization="Default")
    operator.settle()
    assert verdict(trigger) == ("Ready", "NoRunDue")


def test_a_sweep_asks_for_all_the_templates_of_a_connection_together(operator):
    for number in range(8):
        make_template(operator.awx, f"Back up {number}")
        operator.trigger(f"backup-{number}", NIGHTLY, job_template_name=f"Back up {number}")
    before = len(operator.settle().simulator.requests())
    assert not sweep_triggers(operator.kube)
    assert len(operator.simulator.requests()) - before == 2


def test_a_run_that_an_expired_token_refused_is_made_once_with_the_new_one(operator, monkeypatch):
    monkeypatch.setattr("belfry.triggers.targets.FIRST_BACKOFF_SECONDS", 0)
    operator.connect("expired")
    trigger = operator.trigger("deploy", **HELLO)
    operator.settle()
    assert verdict(trigger) == ("Stalled", "Unauthorized")
    assert len([*operator.kube.list(path_to("tower.ansible.com/v1alpha1", "AnsibleJob", "team"))]) == 1
    operator.connect(operator.simulator.token)
    assert operator.settle().order == ["deploy"]
    assert verdict(trigger) == ("Ready", "Successful")


def test_a_job_that_matched_no_host_stalls_the_trigger_and_is_not_repeated(operator):
    make_template(
        operator.awx, "Nobody", inventory=operator.awx.post("inventories/", {"name": "Empty", "organization": 1})["id"]
    )
    trigger = operator.trigger("deploy", {"retries": 1}, job_template_name="Nobody")
    assert operator.settle().order == ["deploy"]
    assert verdict(trigger) == ("Stalled", "NoHostsMatched")
