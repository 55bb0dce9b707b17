"""AWX shows a client secret once, so it reaches its Secret, or the AnsibleApplication says that it is lost."""

import itertools
import os

import pytest
import requests
from belfry.kube.client import KubeError

from tests.support.awx import GATEWAY
from tests.support.diffs import edited, resource
from tests.support.exports import forget, run_export
from tests.support.written_secrets import all_but_secrets, keys_of, secret_path

CLIENT = {"client_type": "confidential", "authorization_grant_type": "password"}
WRITTEN = {"write_client_to": {"secret": "client"}}
SERVERS = ["awx", "2.5", "2.7"]


@pytest.fixture
def application(cluster, org, name):
    def declare(**spec):
        given = {field: value for field, value in (CLIENT | WRITTEN | spec).items() if value is not None}
        return cluster.declare("AnsibleApplication", name, organization=org, **given)

    return declare


@pytest.fixture
def stored(awx):
    return lambda name: awx.items(f"{GATEWAY if awx.has_gateway else ''}applications/", name=name)


@pytest.mark.parametrize("server", SERVERS)
def test_client_is_written_once_and_shown_nowhere_else(
    cluster, application, stored, name, plan_files, tmp_path, server
):
    made = application(redirect_uris="https://a.example.com/  https://b.example.com/", description="first")
    client, [row] = keys_of(cluster, "client"), stored(name)
    assert (made.ready, client["client_id"], len(client["client_secret"])) == (True, row["client_id"], 128)
    assert (row["summary_fields"]["organization"]["name"], row["redirect_uris"].count(" ")) == (name, 1)
    made.edit(name=f"{name}-renamed", description=None, redirect_uris=["https://c.example.com/"])
    [row] = stored(f"{name}-renamed")
    assert (row["description"], row["redirect_uris"]) == ("", "https://c.example.com/")
    assert (made.ready, cluster.sweep(), keys_of(cluster, "client")) == (True, [], client)
    assert plan_files
    assert client["client_secret"] not in all_but_secrets(cluster, tmp_path) + "".join(plan_files)


@pytest.mark.parametrize("server", ["later-awx"])
def test_later_awx_is_said_to_have_none(simulator, application, server):
    made = application()
    assert (made.reason, "dropped them after 24.6.1" in made.message) == ("NotSupported", True)


def test_cut_at_any_request_keeps_the_secret_or_says_that_it_is_lost(simulator, cluster, stored, name, cut_at, writes):
    ends = []
    for moment in itertools.count():
        title = f"{name}-{moment}"
        made = cluster.add(resource("AnsibleApplication", title, **CLIENT, write_client_to={"secret": title}))
        was_cut = cut_at(moment)
        cluster.restart()
        [row], client = stored(title), keys_of(cluster, title)
        is_kept = client.get("client_id") == row["client_id"] and len(client["client_secret"]) == 128
        assert made.reason == ("InSync" if is_kept else "ClientSecretLost"), moment
        ends.append(is_kept)
        del cluster.kube.objects[made.path]
        if not was_cut:
            break
    # Only from AWX's reply to the write of the Secret, with the one read between them.
    assert [(is_kept, len(list(run)) if not is_kept else 0) for is_kept, run in itertools.groupby(ends)] == [
        (True, 0),
        (False, 4),
        (True, 0),
    ]
    assert {method for method, _, _ in writes} == {"POST"}


def test_lost_reply_is_reported_and_the_advice_works(simulator, cluster, application, stored, name, no_pauses):
    simulator.add_fault(action="lose_reply", method="POST", path="applications", count=1)
    made = application()
    cluster.sweep()
    [lost] = stored(name)
    assert (made.reason, made.holds("Stalled"), cluster.sweep()) == ("ClientSecretLost", True, [])
    made.edit(state="absent")
    made.edit(state=None)
    [row] = stored(name)
    assert (made.ready, row["id"] != lost["id"]) == (True, True)
    assert keys_of(cluster, "client")["client_id"] == row["client_id"]


def test_deleted_secret_is_reported_until_a_copy_is_put_back(cluster, application, stored, name):
    made = application()
    client = keys_of(cluster, "client")
    assert cluster.sweep() == cluster.sweep() == []
    del cluster.kube.objects[secret_path("client")]
    cluster.sweep()
    assert made.reason == "ClientSecretLost"
    made.edit(description="still managed")
    assert (stored(name)[0]["description"], made.reason) == ("still managed", "ClientSecretLost")
    cluster.secret("client", **client)
    cluster.sweep()
    assert (made.ready, stored(name)[0]["client_id"]) == (True, client["client_id"])


def test_application_that_was_deleted_in_awx_comes_back_with_a_new_client(cluster, awx, application, stored, name):
    made = application()
    old = keys_of(cluster, "client")
    awx.delete(made.url)
    cluster.sweep()
    new = keys_of(cluster, "client")
    assert (made.ready, new["client_id"]) == (True, stored(name)[0]["client_id"])
    assert new["client_secret"] != old["client_secret"]


def test_nothing_is_created_unless_the_secret_can_be_written(cluster, application, writes, monkeypatch):
    made = application(write_client_to=None)
    assert (made.reason, "only once" in made.message) == ("InvalidSpec", True)
    made.edit(write_client_to={"secret": "awx-access"})
    assert made.reason == "SecretTaken"
    create = cluster.kube.create

    def over_quota(manifest):
        if manifest["kind"] == "Secret":
            raise KubeError(403, "exceeded quota")
        return create(manifest)

    monkeypatch.setattr(cluster.kube, "create", over_quota)
    made.edit(**WRITTEN)
    assert (made.reason, writes) == ("ClusterRefused", [])


def test_rebuilt_cluster_keeps_the_only_copy_of_a_secret(cluster, application, name, writes):
    application()
    client = keys_of(cluster, "client")
    forget(cluster)
    writes.clear()
    made = application(name=f"{name}-renamed")
    assert (made.reason, writes) == ("SecretTaken", [])
    made.edit(previous_names=[name])
    assert (made.ready, keys_of(cluster, "client")) == (True, client)


def test_public_application_has_only_an_id_which_can_be_written_again(cluster, application, stored, name):
    made = application(client_type="public")
    del cluster.kube.objects[secret_path("client")]
    cluster.sweep()
    assert (made.ready, keys_of(cluster, "client")) == (True, {"client_id": stored(name)[0]["client_id"]})


@pytest.mark.parametrize(
    "edit", [{"client_type": "confidential"}, {"authorization_grant_type": "authorization-code"}], ids=str
)
def test_edit_that_needs_a_new_application_is_refused(application, writes, edit):
    made = application(client_type="public")
    writes.clear()
    made.edit(**edit)
    assert (made.reason, "To make it anew" in made.message, writes) == ("InvalidSpec", True, [])


@pytest.mark.parametrize("server", SERVERS[:2])
def test_deletion_leaves_the_secret(cluster, application, stored, name, server):
    made = application(deletion_policy="Delete")
    client = keys_of(cluster, "client")
    made.delete()
    assert (made.exists, stored(name), keys_of(cluster, "client")) == (False, [], client)


@pytest.mark.parametrize("server", SERVERS[:2])
def test_diff_foretells_the_application_and_its_secret(diff, applied, org, name, server):
    declared = resource("AnsibleApplication", name, organization=org, **CLIENT, **WRITTEN)
    new = diff([declared], [])
    assert new.status == 3, new.text
    assert f'+ organization: "{org}"' in new.text
    assert '+ write_client_to: "client"' in new.text
    applied(declared)
    assert diff([declared], [declared]).status == 0
    assert "must hold it already" in diff([edited(declared, write_client_to={"secret": "other"})], [declared]).text


@pytest.mark.parametrize("server", SERVERS[:2])
def test_export_takes_the_application_over_as_it_is(cluster, awx, application, org, name, writes, server):
    application(redirect_uris=["https://a.example.com/"])
    export = run_export(awx, org)
    wanted = {"name": name, "organization": org, "redirect_uris": ["https://a.example.com/"], **CLIENT}
    assert export.spec("AnsibleApplication", name) == wanted | {"connection_secret": "awx-access"}
    assert f'client id and secret of application "{name}"' in export.report
    forget(cluster)
    writes.clear()
    export.apply(cluster)
    assert writes == []


@pytest.mark.skipif(not os.environ.get("OBJECTS_AWX_HOST"), reason="the simulator has no OAuth endpoints")
def test_written_client_gets_a_token(cluster, awx, application, name):
    application()
    client, password = keys_of(cluster, "client"), f"Pw-{name}"
    awx.post("users/", {"username": name, "password": password})

    def ask(secret):
        form = {"grant_type": "password", "username": name, "password": password, "scope": "read"}
        return requests.post(f"{awx.host}/api/o/token/", form, auth=(client["client_id"], secret), timeout=60)

    assert ask("wrong").status_code == 401
    bearer = {"Authorization": f"Bearer {ask(client['client_secret']).json()['access_token']}"}
    me = requests.get(f"{awx.host}{awx.prefix}me/", headers=bearer, timeout=60)
    assert me.json()["results"][0]["username"] == name
