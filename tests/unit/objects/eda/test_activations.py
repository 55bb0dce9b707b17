"""An activation is restarted when it must be, once, and never left stopped by an edit."""

import itertools
import json

import pytest
import yaml

from tests.simulator.eda.built_in import RULEBOOKS
from tests.support.eda import IMAGE, path_of

KIND = "AnsibleRulebookActivation"


@pytest.fixture
def new_rulebook(cluster, eda, parts):
    def sync():
        project = parts["AnsibleEdaProject"]
        before = project.status["revision"]
        eda.push(**{"listen.yml": RULEBOOKS["listen.yml"] + "# Changed.\n"})
        project.edit(sync_revision="next")
        cluster.sweep_until(lambda: project.ready and project.status["revision"] != before)

    return sync


@pytest.fixture
def cut_at(cut_at, cluster, parts):
    """Only the requests for activations are cut."""

    def reconcile(moment):
        for handle in parts.values():
            cluster.kube.objects.pop(handle.path, None)
        return cut_at(moment)

    return reconcile


def actions(writes):
    return [path.split("/")[-2] if method == "POST" else method for method, path, _ in writes if "activations" in path]


def test_an_edit_stops_it_saves_and_starts_it_once(cluster, eda, activation, writes):
    activation.edit(extra_vars={"greeting": "{{ text }}", "on": "no"})
    cluster.sweep_until(lambda: activation.ready)
    row = eda.get(path_of(activation))
    assert (row["status"], yaml.safe_load(row["extra_var"])) == ("running", {"greeting": "{{ text }}", "on": "no"})
    assert [each for each in actions(writes) if each != "GET"][-3:] == ["disable", "PATCH", "enable"]
    assert (eda.starts(activation.id), activation.status.get("stoppedForEdit")) == (2, None)
    assert len(activation.events("Restarted")) == 1


def test_an_edit_that_is_cut_anywhere_is_finished_with_one_restart(cluster, eda, activation, cut_at):
    for moment in itertools.count():
        starts = eda.starts(activation.id)
        activation.edit(reconcile=False, description=f"edit {moment}")
        was_cut = cut_at(moment)
        cluster.restart()
        cluster.sweep_until(lambda: activation.ready)
        row = eda.get(path_of(activation))
        assert (row["status"], row["description"], eda.starts(activation.id)) == (
            "running",
            f"edit {moment}",
            starts + 1,
        )
        if not was_cut:
            break
    assert moment > 10


def test_an_edit_that_is_cut_after_every_write_is_finished_with_one_restart(cluster, eda, activation, write_by_write):
    activation.edit(reconcile=False, description="new")
    cuts = len(list(write_by_write()))
    cluster.sweep_until(lambda: activation.ready)
    assert (cuts, eda.get(path_of(activation))["description"], eda.starts(activation.id)) == (3, "new", 2)


def test_a_creation_that_is_cut_anywhere_starts_it_once(cluster, eda, specs, name, cut_at):
    for moment in itertools.count():
        made = cluster.add({"kind": KIND, "metadata": {"name": f"{name}-{moment}"}, "spec": specs[KIND]})
        was_cut = cut_at(moment)
        cluster.restart()
        cluster.sweep_until(lambda made=made: made.ready)
        assert eda.starts(made.id) == 1
        eda.delete(path_of(made))
        del cluster.kube.objects[made.path]
        if not was_cut:
            break
    assert moment > 5


@pytest.mark.parametrize(
    ("edit", "reason", "cause"),
    [
        ({"rulebook": "other.yml"}, "RulebookNotFound", "listen.yml"),
        ({"rulebook": "launch.yml", "event_streams": []}, "InvalidSpec", "launches jobs"),
        ({"rulebook": "end.yml"}, "InvalidSpec", 'no source "webhook"'),
        ({"extra_vars": {"eda": 1}}, "InvalidSpec", '"eda"'),
        ({"decision_environment": "other"}, "DecisionEnvironmentNotFound", "other"),
    ],
)
def test_an_edit_that_would_be_refused_does_not_stop_it(cluster, eda, activation, writes, edit, reason, cause):
    writes.clear()
    activation.edit(**edit)
    cluster.sweep()
    assert (activation.reason, writes, eda.get(path_of(activation))["status"]) == (reason, [], "running")
    assert cause in activation.message


def test_an_edit_that_the_server_refuses_leaves_the_old_one_running(cluster, eda, activation):
    # Only the server knows what a Service may be called.
    activation.edit(k8s_service_name="Not a name!", description="new")
    cluster.sweep_until(lambda: activation.reason == "AwxRefused")
    assert eda.wait_for(path_of(activation), status="running")["description"] == ""
    cluster.sweep()
    cluster.restart()
    assert (eda.wait_for(path_of(activation), status="running")["is_enabled"], eda.starts(activation.id)) == (True, 2)
    activation.edit(k8s_service_name=None)
    cluster.sweep_until(lambda: activation.ready)
    assert eda.get(path_of(activation))["description"] == "new"


def test_a_refused_edit_that_is_cut_anywhere_leaves_the_old_one_running(cluster, eda, activation, cut_at):
    for moment in itertools.count():
        activation.edit(reconcile=False, k8s_service_name=f"Not a name {moment}!")
        was_cut = cut_at(moment)
        cluster.restart()
        cluster.sweep_until(lambda: activation.reason == "AwxRefused")
        eda.wait_for(path_of(activation), status="running")
        if not was_cut:
            break
    assert moment > 10


def test_a_refused_edit_after_a_new_rulebook_leaves_it_running(cluster, eda, activation, new_rulebook):
    new_rulebook()
    activation.edit(k8s_service_name="Not a name!")
    cluster.sweep_until(lambda: activation.reason == "AwxRefused")
    assert eda.wait_for(path_of(activation), status="running")["is_enabled"]


def test_a_spec_that_breaks_while_it_is_stopped_for_an_edit_starts_it_again(cluster, eda, activation, write_by_write):
    activation.edit(reconcile=False, description="new")
    for _ in write_by_write():
        if not eda.get(path_of(activation))["is_enabled"]:
            break
    activation.edit(rulebook="other.yml")
    cluster.sweep_until(lambda: eda.get(path_of(activation))["status"] == "running")
    assert activation.reason == "RulebookNotFound"


def test_a_new_rulebook_restarts_nothing_until_the_next_edit(cluster, eda, activation, new_rulebook):
    new_rulebook()
    cluster.sweep()
    cluster.restart()
    assert (activation.ready, eda.starts(activation.id), "runs on" in activation.message) == (True, 1, True)
    activation.edit(description="new")
    cluster.sweep_until(lambda: activation.ready)
    assert (eda.starts(activation.id), "runs on" in activation.message) == (2, False)


def test_restart_on_change_restarts_it_once_for_a_rulebook_or_a_credential(cluster, eda, ready, new_rulebook, name):
    cluster.secret("vault", password="first")
    login = {"credential_type": "Vault", "inputs_from": {"vault_password": {"name": "vault", "key": "password"}}}
    ready("AnsibleEdaCredential", f"{name}-vault", **login)
    made = ready(KIND, credentials=[f"{name}-vault"])
    made.edit(restart_on_change=True)
    for starts, change in enumerate((cluster.sweep, new_rulebook, lambda: cluster.secret("vault", password="2nd")), 1):
        change()
        cluster.sweep_until(lambda starts=starts: eda.starts(made.id) == starts and made.ready)
        cluster.sweep()
        cluster.restart()
        assert (eda.starts(made.id), eda.get(path_of(made))["status"]) == (starts, "running")


def test_it_is_switched_off_and_on(cluster, eda, activation):
    activation.edit(enabled=False, description="off")
    cluster.sweep_until(lambda: activation.ready)
    assert (activation.status["state"], eda.get(path_of(activation))["description"]) == ("stopped", "off")
    activation.edit(enabled=True)
    cluster.sweep_until(lambda: activation.ready)
    assert (activation.status["state"], eda.starts(activation.id)) == ("running", 2)


def test_it_is_switched_off_even_if_the_rest_of_its_spec_is_wrong(eda, activation):
    activation.edit(enabled=False, rulebook="other.yml")
    assert (activation.reason, eda.get(path_of(activation))["is_enabled"]) == ("RulebookNotFound", False)


def test_one_that_is_disabled_by_hand_is_started_again_unless_drift_is_only_reported(cluster, eda, activation):
    eda.post(f"{path_of(activation)}disable/")
    cluster.sweep_until(lambda: eda.starts(activation.id) == 2 and activation.ready)
    activation.edit(drift_policy="Report")
    eda.post(f"{path_of(activation)}disable/")
    eda.wait_for(path_of(activation), status="stopped")
    cluster.sweep_until(lambda: not activation.ready)
    assert not eda.get(path_of(activation))["is_enabled"]


def test_one_that_has_failed_is_not_ready_and_shows_its_log(cluster, eda, parts, specs, name):
    parts["AnsibleDecisionEnvironment"].edit(image_url=f"{IMAGE}-missing")
    made = cluster.declare(KIND, name, **specs[KIND], restart_policy="never")
    cluster.sweep_until(lambda: made.reason == "ActivationFailed")
    cluster.restart()
    assert (made.holds("Stalled"), eda.starts(made.id)) == (True, 1)
    assert "missing" in "".join(made.status["log"])


def test_a_secret_in_its_log_stays_out_of_status(cluster, simulator, activation):
    row = simulator.eda.tables["activations"][activation.id]
    simulator.eda.add("logs", activation_instance=row["process"]["id"], log="password=hunter2 https://a:s3cret@b/")
    row.update(status="failed", modified_at=simulator.eda.now)
    cluster.sweep_until(lambda: activation.reason == "ActivationFailed")
    assert "password" in activation.status["log"][-1]
    assert not [each for each in ("hunter2", "s3cret") if each in json.dumps([activation.status, cluster.kube.events])]


def test_one_that_has_ended_is_not_ready(cluster, parts, specs, name):
    made = cluster.declare(KIND, name, **specs[KIND] | {"rulebook": "end.yml", "event_streams": []})
    cluster.sweep_until(lambda: made.reason == "ActivationEnded")
    assert made.status["state"] == "completed"


def test_an_encrypted_variable_which_the_server_hides_restarts_nothing(cluster, eda, parts, ready):
    made = ready(KIND, enabled=False, extra_vars={"key": "$ANSIBLE_VAULT;1.1;AES256\n3031"})
    cluster.restart()
    assert eda.get(path_of(made))["edited_at"] is None
    made.edit(extra_vars={"key": "$ANSIBLE_VAULT;1.1;AES256\n3233"})
    edited = eda.get(path_of(made))["edited_at"]
    cluster.restart()
    assert edited == eda.get(path_of(made))["edited_at"] is not None


def test_one_that_matches_is_taken_over_without_a_restart(cluster, eda, activation, ready, writes):
    number = activation.id
    del cluster.kube.objects[activation.path]
    writes.clear()
    assert (ready(KIND, restart_on_change=True).id, writes, eda.starts(number)) == (number, [], 1)


@pytest.mark.parametrize("options", [{"gateway": "2.5", "old_eda": True}])
def test_a_server_that_cannot_edit_one_says_so_and_still_switches_it(cluster, eda, activation, writes):
    writes.clear()
    activation.edit(description="new")
    assert (activation.reason, writes, "cannot edit" in activation.message) == ("NotSupported", [], True)
    for is_enabled, state in ((False, "stopped"), (True, "running")):
        activation.edit(description=None, enabled=is_enabled)
        cluster.sweep_until(lambda: activation.ready)
        assert eda.get(path_of(activation))["status"] == state
