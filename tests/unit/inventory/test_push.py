import pytest
from belfry.api.names import RUN_LABEL
from belfry.inventory.push import cluster_hosts
from belfry.problems import PermanentError

from tests.unit.inventory.fake_api import MARK

OWNED = {"kind": "Pod", "owner": {"kind": "App", "name": "web"}}


def test_running_pods_are_sent_once_with_the_groups_of_every_entry(api, resource):
    api.pod("front", api.add("StatefulSet", "set", resource), labels={"app": "x", f"{MARK}_group": "ui"})
    api.pod("pending", resource, status={"phase": "Pending"})
    api.pod("other")
    hosts = cluster_hosts(api.kube, "shop", [OWNED, {"kind": "Pod", "selector": {"app": "x"}}])
    assert {name: host.groups for name, host in hosts.items()} == {
        "front": ["k8s_pods", "k8s_ui__pods", "shop__web__pods", "shop__web__ui__pods"]
    }


@pytest.mark.parametrize("kind", ["Pod", "Job"])
def test_a_runs_runner_is_no_host(api, kind):
    run = api.add("AnsibleJob", "deploy")
    labels = {RUN_LABEL: run["metadata"]["uid"]}
    api.pod("deploy-x7k2p", api.add("Job", "deploy", run, labels=labels), labels=labels)
    api.pod("backup", api.add("Job", "backup"))
    hosts = cluster_hosts(api.kube, "shop", [{"kind": kind}])
    assert [host.variables["k8s_name"] for host in hosts.values()] == ["backup"]


def test_variables_do_not_move_with_status_or_annotations(api, resource):
    pod = api.pod("front", resource)
    before = cluster_hosts(api.kube, "shop", [OWNED])
    pod["status"]["conditions"] = [{"type": "Ready", "status": "True", "lastProbeTime": "now"}]
    pod["metadata"] |= {"resourceVersion": "9", "annotations": {"heartbeat": "1"}}
    assert before
    assert cluster_hosts(api.kube, "shop", [OWNED]) == before


def test_template_in_an_annotation_reaches_awx_marked_as_text(api, resource):
    api.pod("front", resource, annotations={f"{MARK}_variable": '{"motd": ["{{ 7 }}", "plain"]}'})
    variables = cluster_hosts(api.kube, "shop", [OWNED])["front"].variables
    assert variables.pop("motd") == [{"__ansible_unsafe": "{{ 7 }}"}, "plain"]
    assert "{{" not in str(variables)


@pytest.mark.parametrize("kind", ["Secret", "secrets", "ConfigMap", "Node"])
def test_secrets_and_what_lies_outside_the_namespace_are_never_listed(api, kind):
    with pytest.raises(PermanentError, match="Remove it"):
        cluster_hosts(api.kube, "shop", [{"kind": kind}])
    assert not api.lists()


def test_refused_list_of_owners_fails_rather_than_dropping_hosts(api, resource):
    api.pod("front", api.add("StatefulSet", "set", resource))
    api.forbidden.add("statefulsets")
    with pytest.raises(PermanentError, match="permission to list statefulsets"):
        cluster_hosts(api.kube, "shop", [OWNED])


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({}, r"from_cluster\[0\] lacks `kind`"),
        ({"kind": "Pod", "selecter": "a=b"}, 'Did you mean "selector"'),
        ({"kind": "Pod", "owner": {"kind": "App", "name": "web", "namespace": "other"}}, 'unknown key "namespace"'),
        ({"kind": "Pod", "api_version": "v1/namespaces/other"}, "as `api_version`"),
        ({"kind": "Podd", "api_version": "v1"}, 'no kind "Podd"'),
    ],
)
def test_wrong_entry_is_refused_with_its_cause(api, entry, message):
    with pytest.raises(PermanentError, match=message):
        cluster_hosts(api.kube, "shop", [entry])


def test_owner_without_hosts_is_named(api, resource, warnings):
    api.pod("front", resource)
    cluster_hosts(api.kube, "shop", [OWNED, OWNED | {"owner": {"kind": "App", "name": "wbe"}}], warnings.append)
    assert warnings == ['No Pod belongs to App "wbe". Check `owner` in spec.from_cluster.']


def test_read_only_pod_is_sent_with_a_folder_that_it_can_write_to(api):
    api.pod("front", spec={"containers": [{"name": "app", "securityContext": {"readOnlyRootFilesystem": True}}]})
    variables = cluster_hosts(api.kube, "shop", [{"kind": "Pod"}])["front"].variables
    assert variables["ansible_remote_tmp"] == "/dev/shm"
