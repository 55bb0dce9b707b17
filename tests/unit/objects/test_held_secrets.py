"""A secret value that only AWX knows is never overwritten unasked, and one that was not sent is never called Ready."""

import json
import random

import pytest
from belfry.objects.planning.planner import EXPORTED_ANNOTATION

RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
ANSWER = "tower.ansible.com/secrets"
HIDDEN = "$encrypted$"
REAL, PLACEHOLDER, ROTATED = "Only-in-AWX-1", "Placeholder-2", "Rotated-value-3"
SOURCE = {"name": "values", "key": "password"}
SECRET_PATH = "/api/v1/namespaces/team/secrets/values"
MACHINE = {"organization": "Default", "credential_type": "Machine"}
PLAY = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
PIN = {"variable": "pin", "type": "password"}


def slack(channel):
    return {"notification_configuration": {"channels": [channel]}, "notification_configuration_from": {"token": SOURCE}}


# By kind: a spec with a secret, and an edit whose request would have that secret in it too.
KINDS = {
    "AnsibleCredential": (MACHINE | {"inputs_from": {"password": SOURCE}}, {"inputs": {"username": "deploy"}}),
    "AnsibleUser": ({"password_from": SOURCE}, {"first_name": "Ada"}),
    "AnsibleNotificationTemplate": (
        {"organization": "Default", "notification_type": "slack"} | slack("#a"),
        slack("#b"),
    ),
    "JobTemplate": (
        PLAY | {"questions": [PIN | {"default_from": SOURCE}]},
        {"questions": [{"variable": "first", "default": "text"}, PIN | {"default_from": SOURCE}]},
    ),
    "AnsibleSchedule": (
        {"rrule": RULE, "enabled": False, "extra_data_from": {"pin": SOURCE}},
        {"extra_data": {"note": "text"}},
    ),
}


@pytest.fixture
def sent(writes):
    """The secret values that have gone to AWX since the last call."""

    def since_last_call():
        text = json.dumps(writes)
        writes.clear()
        return [value for value in (REAL, PLACEHOLDER, ROTATED) if value in text]

    return since_last_call


@pytest.fixture
def adopt(cluster, name, template, sent):
    """Leaves an object with the real value in AWX, and applies its manifest anew with another value in the Secret."""

    def adopt_one(kind, value=PLACEHOLDER, *, is_exported=True, annotations=None, **more):
        spec = KINDS[kind][0]
        if kind == "AnsibleSchedule":
            template(questions=[PIN], ask_variables_on_launch=True)
            spec = spec | {"unified_job_template": name}
        cluster.secret("values", password=REAL)
        first = cluster.declare(kind, name, **spec)
        cluster.sweep_until(lambda: first.ready)
        origin = {EXPORTED_ANNOTATION: f"{first.id}@2026-01-01T00:00:00Z"} if is_exported else {}
        first.delete()
        del cluster.kube.objects[SECRET_PATH]
        if value:
            cluster.secret("values", password=value)
        sent()
        metadata = {"name": name, "annotations": origin | (annotations or {})}
        made = cluster.add({"kind": kind, "metadata": metadata, "spec": spec | more})
        cluster.reconcile()
        return made

    return adopt_one


def annotate(cluster, handle, answer):
    cluster.kube.patch(handle.path, {"metadata": {"annotations": {ANSWER: answer}}})
    cluster.sweep()


def as_the_last_release_wrote_it(handle):
    record = handle.status["secrets"]
    handle.status["secrets"] = {field: record[field] for field in ("version", "stamps", "modified") if field in record}


@pytest.mark.parametrize("kind", KINDS)
def test_a_placeholder_is_not_sent_with_an_edit_and_a_changed_secret_is(cluster, adopt, sent, writes, kind):
    made = adopt(kind)
    assert (made.reason, made.ready, writes) == ("SecretsNotSent", False, [])
    made.edit(**KINDS[kind][1])
    cluster.sweep()
    assert (made.reason, len(writes), sent()) == ("SecretsNotSent", 1, [])
    cluster.secret("values", password=ROTATED)
    cluster.sweep()
    assert (made.reason, sent()) == ("InSync", [ROTATED])


@pytest.mark.parametrize("kind", KINDS)
def test_a_placeholder_is_not_sent_with_what_differs_at_adoption(adopt, sent, writes, kind):
    made = adopt(kind, **KINDS[kind][1])
    assert (made.reason, len(writes), sent()) == ("SecretsNotSent", 1, [])


@pytest.mark.parametrize("kind", KINDS)
def test_the_annotation_settles_it(cluster, adopt, sent, kind):
    made = adopt(kind, ROTATED)
    for answer, values in (("Keep", []), (None, []), ("Send", [ROTATED]), ("Send", [])):
        annotate(cluster, made, answer)
        assert (made.reason, sent()) == ("InSync", values)


def test_a_misspelt_answer_is_refused(adopt, writes):
    made = adopt("AnsibleCredential", annotations={ANSWER: "send"})
    assert (made.reason, "must be Send or Keep" in made.message, writes) == ("InvalidSpec", True, [])


@pytest.mark.parametrize("is_from_last_release", [False, True])
def test_an_edit_in_awx_does_not_send_a_placeholder(awx, cluster, adopt, sent, is_from_last_release):
    made = adopt("AnsibleCredential", description="From Git")
    annotate(cluster, made, "Keep")
    annotate(cluster, made, None)
    if is_from_last_release:
        as_the_last_release_wrote_it(made)
    awx.patch(made.url, {"description": "By hand"})
    cluster.sweep()
    cluster.sweep()
    assert (made.reason, awx.get(made.url)["description"], sent()) == ("InSync", "From Git", [])


@pytest.mark.parametrize("kind", KINDS)
def test_an_upgrade_writes_nothing_and_still_notices_a_rotation(cluster, adopt, sent, writes, kind):
    made = adopt(kind, annotations={ANSWER: "Keep"})
    annotate(cluster, made, None)
    as_the_last_release_wrote_it(made)
    cluster.restart()
    assert (made.reason, writes) == ("InSync", [])
    as_the_last_release_wrote_it(made)
    cluster.secret("values", password=ROTATED)
    cluster.sweep()
    assert sent() == [ROTATED]


@pytest.mark.parametrize("is_from_last_release", [False, True])
def test_a_placeholder_that_arrives_late_is_not_sent(cluster, adopt, sent, is_from_last_release):
    made = adopt("AnsibleCredential", None)
    assert made.reason == "SecretMissing"
    if is_from_last_release:
        del made.status["secrets"]
    cluster.secret("values", password=PLACEHOLDER)
    cluster.sweep()
    assert (made.reason, sent()) == ("SecretsNotSent", [])


def test_a_placeholder_is_not_sent_when_observing_ends(adopt, sent):
    made = adopt("AnsibleCredential", observe_only=True)
    assert made.ready
    made.edit(observe_only=None)
    assert (made.reason, sent()) == ("SecretsNotSent", [])


def test_after_a_rebuild_a_credential_gets_its_secrets_value(adopt, sent):
    made = adopt("AnsibleCredential", ROTATED, is_exported=False)
    assert (made.reason, sent()) == ("InSync", [ROTATED])


def test_after_a_rebuild_a_user_keeps_the_password(adopt, sent):
    made = adopt("AnsibleUser", is_exported=False)
    assert (made.reason, sent()) == ("SecretsNotSent", [])


def test_a_users_password_is_not_sent_again_for_a_new_login_and_an_edit(awx, cluster, name, sent):
    cluster.secret("values", password=PLACEHOLDER)
    made = cluster.declare("AnsibleUser", name, password_from=SOURCE)
    assert sent() == [PLACEHOLDER]
    cluster.secret("second", **awx.secret_data())
    made.edit(connection_secret="second", first_name="Ada")
    assert (made.reason, sent()) == ("InSync", [])


def test_an_unsent_secret_holds_up_no_template(cluster, adopt, template, name):
    adopt("AnsibleCredential")
    assert template(credentials=[name]).ready


@pytest.mark.parametrize("seed", range(8))
def test_no_history_sends_a_placeholder_or_hides_a_rotation(awx, cluster, adopt, sent, simulator, seed):
    chance, made = random.Random(seed), adopt("AnsibleCredential")
    state = {"value": PLACEHOLDER}

    def remake_secret():
        del cluster.kube.objects[SECRET_PATH]
        cluster.secret("values", password=state["value"])

    def rotate():
        state["value"] = ROTATED
        cluster.secret("values", password=ROTATED)

    happenings = [
        remake_secret,
        rotate,
        lambda: cluster.secret("values", other=str(chance.random())),
        lambda: cluster.secret("awx-access", token=awx.post("tokens/", {"scope": "write"})["token"]),
        lambda: awx.patch(made.url, {"description": str(chance.random())}),
        lambda: made.edit(reconcile=False, inputs={"username": str(chance.random())}),
    ]
    annotate(cluster, made, "Keep")
    annotate(cluster, made, None)
    history = []
    for _ in range(6):
        for happening in chance.sample(happenings, 2):
            happening()
        cluster.reconcile()
        cluster.sweep()
        history += sent()
        assert PLACEHOLDER not in history
        assert state["value"] == PLACEHOLDER or ROTATED in history or made.reason == "SecretsNotSent"


def test_an_input_that_was_declared_can_be_left_to_awx(awx, cluster, name, writes):
    cluster.secret("values", password=REAL)
    made = cluster.declare(
        "AnsibleCredential", name, **MACHINE, inputs={"username": "deploy"}, inputs_from={"password": SOURCE}
    )
    writes.clear()
    made.edit(inputs={"username": HIDDEN, "password": HIDDEN}, inputs_from=None)
    awx.patch(made.url, {"inputs": {"username": "by-hand", "password": ROTATED}})
    cluster.sweep()
    made.edit(inputs=None)
    assert (made.reason, writes) == ("InSync", [])
    assert awx.get(made.url)["inputs"] == {"username": "by-hand", "password": HIDDEN}


def test_a_new_credential_waits_for_the_input_that_is_left_to_awx(awx, cluster, name):
    made = cluster.declare("AnsibleCredential", name, **MACHINE, inputs={"username": "deploy", "password": HIDDEN})
    assert (made.reason, awx.get(made.url)["inputs"]) == ("SecretNotInAwx", {"username": "deploy"})
    awx.patch(made.url, {"inputs": {"username": "deploy", "password": REAL}})
    cluster.sweep()
    assert made.ready


@pytest.mark.parametrize("server", ["awx", "2.6"])
def test_a_password_can_be_left_to_awx(awx, cluster, name, writes, server):
    made = cluster.declare("AnsibleUser", name, password=HIDDEN)
    cluster.sweep_until(lambda: made.ready)
    made.edit(password=REAL)
    writes.clear()
    made.edit(password=HIDDEN)
    assert (made.reason, writes) == ("InSync", [])


def test_the_word_for_a_password_that_is_left_to_awx_logs_nobody_in(awx, cluster, name):
    assert cluster.declare("AnsibleUser", name, password=HIDDEN).ready
    cluster.secret("theirs", host=awx.host, username=name, password=HIDDEN)
    assert cluster.declare("AnsibleTeam", name, connection_secret="theirs").reason == "Unauthorized"
