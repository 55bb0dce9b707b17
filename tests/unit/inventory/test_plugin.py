"""The plugin as Ansible loads it, in the oldest and the newest release that the collection allows."""

import base64
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
import yaml
from belfry.inventory.kubectl import kubeconfig_for
from belfry.inventory.push import cluster_hosts

from tests.support.ansible_releases import NEWEST, OLDEST, install_ansible
from tests.unit.inventory.fake_api import MARK, reference_to

REPOSITORY = Path(__file__).parents[3]
OWN_OPTIONS = yaml.safe_load((REPOSITORY / "inventory" / "cluster.yml").read_text())


def output_of(command, ansible, folder, **variables):
    own = {"ANSIBLE_COLLECTIONS_PATH": str(folder), "K8S_AUTH_KUBECONFIG": str(folder / "direct")}
    environment = os.environ | ansible.environment | own | variables
    return subprocess.run(command, env=environment, cwd=folder, input="", capture_output=True, text=True, check=True)


def unmarked(value):
    """ansible-core 2.18 marks the text that the plugin has marked. Later ones mark all that nobody has vouched for."""
    return value.get("__ansible_unsafe", value)


@pytest.fixture(scope="session", params=[OLDEST, NEWEST])
def ansible(request):
    return install_ansible(request.param)


@pytest.fixture
def run(api, ansible, tmp_path):
    """Runs ansible-inventory. With a resource, it has the variables and the kubeconfig of that one's reconcile.

    With `hosts_of`, it returns the hosts of a play on each of those patterns, in the folder that operators are given.
    """
    collection = tmp_path / "ansible_collections" / "belfry" / "core"
    collection.mkdir(parents=True)
    (collection / "plugins").symlink_to(REPOSITORY / "plugins")
    (tmp_path / "direct").write_text(json.dumps(kubeconfig_for({"server": api.url}, {"token": "direct"})))
    (tmp_path / "hosts").write_text("localhost ansible_connection=local\nvault password=hunter2\n")

    def ansible_inventory(
        resource=None, spec=None, file="cluster.yml", hosts_of=None, export=False, with_marks=False, **options
    ):
        (tmp_path / file).write_text(yaml.safe_dump({"plugin": "belfry.core.cluster"} | options))
        environment = {}
        command = [ansible.program("ansible-inventory"), "-i", "hosts", "-i", file, "--list"]
        command += ["--export"] if export else []
        if hosts_of:
            (tmp_path / "play.yml").write_text(json.dumps([{"hosts": pattern} for pattern in hosts_of]))
            shipped = REPOSITORY / "operator_inventory"
            command = [ansible.program("ansible-playbook"), "-i", shipped, "--list-hosts", "play.yml"]
        if resource:
            username = base64.urlsafe_b64encode(json.dumps(reference_to(resource)).encode()).decode()
            proxy = json.dumps(kubeconfig_for({"server": api.url}, {"username": username}))
            proxy = proxy.replace('"name": "user"', '"name": "admin/proxy-server"')
            (tmp_path / "proxy").write_text(proxy.replace('"user": "user"', '"user": "admin/proxy-server"'))
            environment |= {"K8S_AUTH_KUBECONFIG": str(tmp_path / "proxy"), "BELFRY_KUBECONFIG": "direct"}
            meta = {key: resource["metadata"][key] for key in ("namespace", "name")}
            variables = {"ansible_operator_meta": meta, f"_example_com_{resource['kind'].lower()}": resource}
            command += ["--extra-vars", json.dumps((spec or {}) | variables)]
        result = output_of(command, ansible, tmp_path, **environment)
        if hosts_of:
            return [sorted(play.split()) for play in re.findall(r"hosts \(\d+\):\n((?: {6}.*\n)*)", result.stdout)]
        return json.loads(result.stdout, object_hook=None if with_marks else unmarked), " ".join(result.stderr.split())

    return ansible_inventory


def test_the_oldest_release_that_is_tested_is_the_oldest_allowed():
    assert yaml.safe_load((REPOSITORY / "meta/runtime.yml").read_text())["requires_ansible"] == f">={OLDEST}"


def test_a_play_gets_the_clusters_text_as_text_directly_and_through_awx(api, ansible, run, tmp_path):
    api.pod("db", annotations={"note": "{{ 6 * 7 }}", f"{MARK}_variable": '{"motd": "{{ 6 * 7 }}"}'})
    exported, _ = run(namespaces=["shop"], compose={"note": "k8s_annotations.note"}, export=True, with_marks=True)
    stored = {"exported": exported["_meta"]["hostvars"]["shop_db"]}
    stored["pushed"] = cluster_hosts(api.kube, "shop", [{"kind": "Pod"}])["db"].variables
    # AWX hands a job its hosts as a script that prints them.
    script = tmp_path / "awx.sh"
    script.write_text(
        f"#!/bin/sh\ncat <<'END'\n{json.dumps({'all': list(stored), '_meta': {'hostvars': stored}})}\nEND\n"
    )
    script.chmod(0o700)
    task = {"ansible.builtin.debug": {"msg": "{{ inventory_hostname }}: {{ motd }}, {{ note | default(motd) }}"}}
    (tmp_path / "play.yml").write_text(json.dumps([{"hosts": "all", "gather_facts": False, "tasks": [task]}]))
    command = [ansible.program("ansible-playbook"), "-i", "cluster.yml", "-i", script, "play.yml"]
    command += ["--extra-vars", "ansible_connection=local"]
    shown = output_of(command, ansible, tmp_path).stdout
    for host in ("shop_db", "exported", "pushed"):
        assert f'"{host}: {{{{ 6 * 7 }}}}, {{{{ 6 * 7 }}}}"' in shown


@pytest.mark.parametrize("export", [False, True])
def test_a_refused_list_of_owners_gives_awx_no_partial_inventory(api, run, export):
    api.pod("web", api.add("App", "web"))
    api.pod("backup", api.add("Job", "backup"))
    api.forbidden.add("jobs")
    inventory, warnings = run(owners=[{"kind": "App", "name": "web", "namespace": "shop"}], export=export)
    assert "Missing permission to list jobs" in warnings
    assert ("shop_web" in inventory["_meta"]["hostvars"], "Unable to parse" in warnings) == (not export, export)


def test_the_files_suffix_may_be_in_capitals(api, run, monkeypatch):
    # Ansible's own `auto` plugin passes over such a file.
    monkeypatch.setenv("ANSIBLE_INVENTORY_ENABLED", "belfry.core.cluster,ini")
    api.pod("web")
    assert "shop_web" in run(file="CLUSTER.YML", namespaces=["shop"], kinds=["Pod"])[0]["_meta"]["hostvars"]


def test_reconcile_needs_no_options_and_leaves_other_hosts_alone(api, run):
    resource = api.add("App", "my-app.v2")
    api.pod("localhost", resource, annotations={f"{MARK}_variable": '{"motd": "{{ 7 }}"}'})
    api.pod("vault", resource)
    inventory, warnings = run(resource)
    hosts = inventory["_meta"]["hostvars"]
    assert not warnings
    assert inventory["shop__my-app.v2__pods"] == inventory["cr_pods"] == {"hosts": ["localhost_pod", "vault_pod"]}
    assert hosts["localhost"]["ansible_connection"] == "local"
    assert hosts["localhost_pod"]["motd"] == "{{ 7 }}"
    assert api.logins == {"Bearer direct"}


def test_look_alike_in_the_spec_is_not_taken_for_the_resource(api, resource, run):
    namesake = api.add("Database", "web")
    api.pod("theirs", namesake)
    api.pod("ours", resource)
    assert run(resource, spec={"_example_com_database": namesake})[0]["cr_pods"]["hosts"] == ["ours"]


def test_cache_spares_the_api_and_keeps_resources_apart(api, resource, run, tmp_path):
    cache = {"cache": True, "cache_plugin": "jsonfile", "cache_connection": str(tmp_path / "cache")}
    other = api.add("App", "other")
    api.pod("ours", resource, annotations={"note": "{{ 7 }}"})
    api.pod("theirs", other)
    assert run(resource, **cache) == run(resource, **cache)
    assert api.lists() == ["pods"]
    assert run(other, **cache)[0]["cr_pods"]["hosts"] == ["theirs"]


def test_constructed_options_see_the_variables_and_keep_text_as_text(api, run):
    api.pod("db", labels={"env": "prod"}, annotations={"note": "{{ 6 * 7 }}"})
    inventory, warnings = run(
        namespaces=["*"],
        strict=True,
        compose={"note": "k8s_annotations.note"},
        groups={"databases": "k8s_name == 'db'"},
        keyed_groups=[{"key": "k8s_labels.env", "prefix": "env"}],
    )
    assert not warnings
    assert inventory["databases"] == inventory["env_prod"] == {"hosts": ["shop_db"]}
    assert inventory["_meta"]["hostvars"]["shop_db"]["note"] == "{{ 6 * 7 }}"


def test_owner_with_an_api_version_is_read_for_its_annotations(api, run):
    api.pod("db", api.add("App", "web", annotations={f"{MARK}_variable": '{"colour": "red"}'}))
    owners = [
        {"kind": "App", "name": name, "namespace": "shop", "api_version": "example.com/v1"} for name in ("web", "x")
    ]
    inventory, warnings = run(owners=owners)
    assert inventory["_meta"]["hostvars"]["shop_db"]["colour"] == "red"
    assert 'App "shop/x" does not exist' in warnings


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"namespaces": ["shop"], "label_selecter": "a=b"}, 'Did you mean "label_selector"?'),
        ({"namespaces": ["shop"], "ready": "ture"}, "ready must be true or false"),
        ({}, "No namespace is named"),
    ],
)
def test_wrong_file_is_refused_before_the_cluster_is_asked(api, run, options, message):
    assert message in run(**options)[1]
    assert not api.asked


def test_belfrys_own_inventory_has_the_server_narrow_both_lists(api, run):
    job = api.add("AnsibleJob", "hello", annotations={f"{MARK}_variable": "{malformed"})
    labels = {"tower.ansible.com/run": job["metadata"]["uid"]}
    api.pod("runner", api.add("Job", "hello", job, labels=labels), labels=labels, status={"phase": "Failed"})
    inventory, warnings = run(job, **OWN_OPTIONS)
    assert (inventory["cr_all_pods"]["hosts"], warnings) == (["runner"], "")
    assert inventory["_meta"]["hostvars"]["runner"]["k8s_status"] == {"phase": "Failed"}
    assert [query["labelSelector"] for _, query in api.asked] == ["tower.ansible.com/run=uid-0"] * 2


def test_belfrys_own_inventory_asks_nothing_for_other_kinds(api, run):
    assert not run(api.add("JobTemplate", "hello"), **OWN_OPTIONS)[1]
    assert not api.asked


def test_belfrys_own_inventory_is_silent_and_empty_when_refused(api, run):
    api.forbidden.add("pods")
    inventory, warnings = run(api.add("AnsibleJob", "hello"), **OWN_OPTIONS)
    assert "cr_all_pods" in inventory["all"]["children"]
    assert not warnings


def test_play_on_all_reaches_each_container_once_and_every_name_still_works(api, resource, run):
    api.pod("web", resource, spec={"containers": [{"name": "app"}, {"name": "logs"}]})
    assert run(resource, hosts_of=["all", "cr_containers", "cr_app__containers", "web__app"]) == [
        ["localhost", "web", "web__logs"],
        ["web__app", "web__logs"],
        ["web__app"],
        ["web__app"],
    ]


@pytest.fixture
def sealed_pod(api):
    containers = [{"name": "app", "securityContext": {"readOnlyRootFilesystem": True}}, {"name": "logs"}]
    api.pod("web", spec={"containers": containers})


def test_module_in_a_read_only_container_keeps_its_files_in_shared_memory(sealed_pod, ansible, run, tmp_path):
    hosts = run(namespaces=["shop"], containers=True)[0]["_meta"]["hostvars"]
    assert (hosts["shop_web"]["ansible_remote_tmp"], hosts["shop_web__logs"]["ansible_remote_tmp"]) == (
        "/dev/shm",
        "/tmp",
    )
    here = {"ansible_connection": "local", "ansible_python_interpreter": str(ansible.python)}
    here |= {"ansible_remote_tmp": str(tmp_path), "ansible_shell_type": hosts["shop_web"]["ansible_shell_type"]}
    command = [ansible.program("ansible"), "localhost", "-a", "printenv TMPDIR", "-e", json.dumps(here)]
    assert output_of(command, ansible, tmp_path).stdout.split()[-1] == "/dev/shm"


def test_inventory_that_awx_stores_needs_nothing_of_this_collection(sealed_pod, run):
    inventory, _ = run(namespaces=["shop"], export=True)
    assert inventory["k8s_read_only"] == {"hosts": ["shop_web"], "vars": {"ansible_remote_tmp": "/dev/shm"}}


def test_misspelt_owner_or_namespace_is_named_and_the_right_one_is_not(api, run):
    api.pod("db", api.add("Deployment", "web"))
    places = [("web", "shop"), ("wbe", "shop"), ("web", "shpo")]
    _, warnings = run(owners=[{"kind": "Deployment", "name": name, "namespace": where} for name, where in places])
    assert 'no hosts that belong to Deployment "shop/wbe"' in warnings
    assert 'Namespace "shpo" does not exist' in warnings
    assert warnings.count("WARNING") == 2


@pytest.mark.parametrize(("forbidden", "warned"), [(set(), False), ({"namespaces"}, True)])
def test_empty_namespace_draws_a_warning_only_if_it_may_be_misspelt(api, run, forbidden, warned):
    api.add("Service", "web")
    api.forbidden = forbidden
    warnings = run(namespaces=["shop"])[1]
    assert bool(warnings) == ('no hosts in namespace "shop"' in warnings) == warned


def test_missing_urllib3_is_named_with_the_command_that_installs_it(run, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['urllib3'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "-m pip install urllib3" in run(namespaces=["shop"])[1]
