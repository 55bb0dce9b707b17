import pytest
from belfry.inventory.collect import Rules
from belfry.inventory.host import RESERVED_NAMES, Host, name_hosts
from hypothesis import given, seed
from hypothesis import strategies as st

from tests.unit.inventory.fake_api import MARK

TWO = {"containers": [{"name": "proxy"}, {"name": "app"}]}
CRASHING = {"phase": "Running", "containerStatuses": [{"name": "main", "state": {"waiting": {"reason": "Crash"}}}]}


@pytest.mark.parametrize(
    "state",
    [{"status": {"phase": phase}} for phase in ("Pending", "Succeeded", "Failed")]
    + [{"deletionTimestamp": "2025-01-01T00:00:00Z"}, {"status": CRASHING}],
)
def test_pod_that_can_run_no_task_is_only_in_the_group_of_all(api, resource, find, state):
    api.pod("idle", resource, labels={f"{MARK}_group": "front"}, **state)
    (host,) = find(resource, rules=Rules(containers=True)).values()
    assert host.groups == ["k8s_all_pods", "shop__web__all_pods"]


@pytest.mark.parametrize(("annotated", "expected"), [("app", "app"), ("", "proxy"), ("missing", "proxy")])
def test_default_container_is_chosen_as_kubectl_chooses(api, find, annotated, expected):
    api.pod("two", spec=TWO, annotations={"kubectl.kubernetes.io/default-container": annotated})
    assert find()["two"].variables["ansible_kubectl_container"] == expected


def test_each_running_container_and_sidecar_is_a_host(api, find):
    api.pod("two", spec=TWO | {"initContainers": [{"name": "setup"}, {"name": "logs", "restartPolicy": "Always"}]})
    hosts = find(rules=Rules(containers=True))
    assert sorted(hosts) == ["two", "two__app", "two__logs", "two__proxy"]
    assert hosts["two__app"].variables["ansible_kubectl_container"] == "app"
    assert hosts["two__app"].groups == ["k8s_app__containers", "k8s_containers"]


@pytest.mark.parametrize(("ready", "expected"), [(True, ["yes"]), (False, ["no"]), (None, ["no", "yes"])])
def test_readiness_filters_both_ways(api, find, ready, expected):
    api.pod("yes", status={"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]})
    api.pod("no")
    assert list(find(ready=ready)) == expected


def test_spec_reaches_variables_only_on_request(api, find):
    applied = {"kubectl.kubernetes.io/last-applied-configuration": "hunter2"}
    api.pod("db", spec={"containers": [{"name": "main", "env": [{"value": "hunter2"}]}]}, annotations=applied)
    assert "hunter2" not in repr(find())
    assert "hunter2" in repr(find(with_spec=True)["db"].details["k8s_spec"])


WORDS = st.sampled_from(["a", "a-b", "b", "pod", "service", "all", "localhost", "127.0.0.1"])
KINDS = st.sampled_from(["Pod", "VirtualMachine", "Service"])


@seed(1)
@given(st.lists(st.tuples(KINDS, WORDS, WORDS, WORDS | st.just("")), unique=True), st.booleans())
def test_every_object_gets_a_free_name_whatever_the_order(identities, with_namespace):
    hosts = [Host(kind, namespace, name, {}, {}, container=part) for kind, namespace, name, part in identities]
    named = name_hosts(hosts, with_namespace=with_namespace, taken=["a_b"])
    assert len(named) == len(hosts)
    assert not named.keys() & {"a_b", *RESERVED_NAMES}
    assert name_hosts(hosts[::-1], with_namespace=with_namespace, taken=["a_b"]) == named


READ_ONLY = {"securityContext": {"readOnlyRootFilesystem": True}}


@pytest.mark.parametrize(
    ("container", "expected"),
    [
        (READ_ONLY, True),
        (READ_ONLY | {"volumeMounts": [{"mountPath": "/tmp/"}]}, False),
        (READ_ONLY | {"volumeMounts": [{"mountPath": "/tmp/cache"}]}, True),
        ({"volumeMounts": [{"mountPath": "/tmp", "readOnly": True}]}, True),
    ],
)
def test_each_container_is_judged_by_whether_it_can_write_to_tmp(api, find, container, expected):
    api.pod("two", spec={"containers": [{"name": "app"} | container, {"name": "plain"}]})
    read_only = {name: host.read_only for name, host in find(rules=Rules(containers=True)).items()}
    assert read_only == {"two": expected, "two__app": expected, "two__plain": False}
