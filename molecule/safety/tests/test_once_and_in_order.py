"""A trigger's job runs in order, once, and also after an outage."""

import pytest

from tests.support import foreign_crds, workloads
from tests.support.kube import condition
from tests.support.triggers import job_template, runs_of, wait_for_trigger


@pytest.fixture
def migrate(shop):
    return shop.template("migrate", playbook="stats.yml", ask_variables_on_launch=True)


@pytest.fixture
def deploy(shop):
    return shop.template("deploy", ask_variables_on_launch=True)


def declare(kube, template, **spec):
    kube.create_resource("AnsibleTrigger", template["name"], {"run_template": job_template(template["name"], **spec)})


def edit(kube, template, **spec):
    kube.patch("ansibletrigger", template["name"], {"spec": {"run_template": {"spec": spec}}})


def test_a_dependency_whose_input_has_changed_goes_first(kube, shop, migrate, deploy, name):
    kube.apply_config_map(name, {"schema": "1"})
    declare(kube, migrate, extra_vars_from=[{"config_map_ref": {"name": name}}])
    declare(kube, deploy, depends_on=[f"AnsibleTrigger/{migrate['name']}"])
    before = wait_for_trigger(kube, deploy["name"])

    kube.apply_config_map(name, {"schema": "2"})
    edit(kube, deploy, extra_vars={"version": 2})
    wait_for_trigger(kube, deploy["name"], after=before)
    jobs = sorted([*shop.jobs(migrate), *shop.jobs(deploy)], key=lambda job: job["id"])
    assert [job["name"] for job in jobs] == [migrate["name"], deploy["name"]] * 2


def test_a_run_waits_for_an_object_whose_secret_was_rotated(kube, runs, awx, shop, settled, deploy, name):
    kube.apply_secret(name, {"password": "Made-up-1"})
    inputs = {"inputs_from": {"password": {"name": name, "key": "password"}}, "credential_type": "Machine"}
    kube.create_resource("AnsibleCredential", name, {"connection_secret": "awx-access", "organization": name} | inputs)
    credential = awx.get(f"credentials/{settled('AnsibleCredential', name)['status']['id']}/")

    kube.apply_secret(name, {"password": "Made-up-2"})
    runs.start(name, deploy["name"], depends_on=[f"AnsibleCredential/{name}"])
    runs.in_state(name, "Successful", sweeping=True)
    assert credential["modified"] < awx.get(credential["url"])["modified"] < shop.jobs(deploy)[0]["created"]


def test_a_loop_of_triggers_is_named(kube, shop, swept, migrate, deploy):
    declare(kube, migrate, depends_on=[f"AnsibleTrigger/{deploy['name']}"])
    declare(kube, deploy, depends_on=[f"AnsibleTrigger/{migrate['name']}"])
    for template in (migrate, deploy):
        swept(lambda t=template: "→" in message_of(kube, t["name"]), "the loop to be named")
        assert shop.jobs(template) == []


def message_of(kube, trigger):
    return kube.get("ansibletrigger", trigger).get("status", {}).get("message", "")


@pytest.mark.parametrize("link", ["config_map_ref", "run_ref"])
def test_one_commit_launches_the_reader_once(kube, shop, migrate, deploy, name, link):
    source = {"name": name} if link == "config_map_ref" else {"kind": "AnsibleTrigger", "name": migrate["name"]}
    writing = {"write_artifacts_to": {"config_map": name}, "deletion_policy": "Delete"}
    declare(kube, migrate, extra_vars={"publish": {"schema": "v1"}}, **writing)
    declare(kube, deploy, depends_on=[f"AnsibleTrigger/{migrate['name']}"], extra_vars_from=[{link: source}])
    before = wait_for_trigger(kube, deploy["name"])

    edit(kube, migrate, extra_vars={"publish": {"schema": "v2"}})
    edit(kube, deploy, extra_vars={"version": 2})
    wait_for_trigger(kube, deploy["name"], after=before)
    # A run of its own shows that later sweeps have found nothing more to do.
    run_on_request(kube, deploy["name"])
    launched = [(each.get("version"), each["schema"]) for each in shop.variables(deploy)]
    assert launched == [(None, "v1"), (2, "v2"), (2, "v2")]


def run_on_request(kube, trigger):
    before = wait_for_trigger(kube, trigger)
    kube.run("annotate", "--overwrite", "ansibletrigger", trigger, "tower.ansible.com/run=now")
    assert "request" in wait_for_trigger(kube, trigger, after=before)["status"]["lastRun"]["cause"].lower()


def test_what_does_not_reach_awx_launches_nothing(kube, awx, shop, deploy, name):
    kube.apply_secret(f"{name}-login", awx.secret_data())
    kube.apply_secret(name, {"db_password": "Made-up-1"})
    declare(kube, deploy, connection_secret=f"{name}-login", extra_vars_from=[{"secret_ref": {"name": name}}])
    first = wait_for_trigger(kube, deploy["name"])["status"]["lastRun"]["name"]

    kube.delete("secret", name)
    kube.apply_secret(name, {"db_password": "Made-up-1"})
    kube.apply_secret(f"{name}-login", {"host": awx.host, "token": awx.post("tokens/")["token"]})
    edit(kube, deploy, job_ttl=600, runner_pull_policy="IfNotPresent")

    assert wait_for_trigger(kube, deploy["name"])["status"]["lastRun"]["name"] == first
    assert len(shop.jobs(deploy)) == 1


def test_what_came_while_the_token_was_refused_runs_once_afterwards(kube, awx, shop, swept, migrate, deploy, name):
    kube.apply_secret(name, awx.secret_data())
    kube.create(workloads.pod(name, workloads.pod_spec(), labels={"app": name}))
    spec = {"for_each": {"kind": "Pod", "selector": {"app": name}}}
    spec |= {"run_template": job_template(deploy["name"], connection_secret=name)}
    kube.create_resource(
        "AnsibleTrigger", name, spec | {"on_delete": job_template(migrate["name"], connection_secret=name)}
    )
    wait_for_trigger(kube, name)

    kube.apply_secret(name, {"host": awx.host, "token": "expired"})
    kube.delete("pod", name)
    kube.create(workloads.pod(f"{name}-2", workloads.pod_spec(), labels={"app": name}))
    swept(
        lambda: sum(condition(run, "Ready").get("reason") == "Unauthorized" for run in runs_of(kube, name)) == 2,
        "two refusals",
    )
    kube.apply_secret(name, awx.secret_data())
    wait_for_trigger(kube, name)

    objects = [[each["belfry_object"]["name"] for each in shop.variables(template)] for template in (deploy, migrate)]
    assert objects == [[name, f"{name}-2"], [name]]


def test_a_scheduled_trigger_says_what_is_missing_before_the_night(kube, awx, shop, name):
    spec = {"schedule": "@yearly", "run_template": job_template(f"{name}-late", connection_secret=name)}
    kube.create_resource("AnsibleTrigger", name, spec)
    wait_for_trigger(kube, name, "SecretMissing")
    kube.apply_secret(name, awx.secret_data())
    wait_for_trigger(kube, name, "TemplateNotFound")
    shop.template("late")
    wait_for_trigger(kube, name, "NoRunDue")


def test_a_failed_on_delete_says_how_to_run_it_again(kube, awx, shop, swept, deploy, name):
    remove = shop.template("remove", playbook="fail.yml", ask_variables_on_launch=True)
    kube.create(workloads.pod(name, workloads.pod_spec(), labels={"app": name}))
    spec = {"for_each": {"kind": "Pod", "selector": {"app": name}}, "run_template": job_template(deploy["name"])}
    kube.create_resource("AnsibleTrigger", name, spec | {"on_delete": job_template(remove["name"])})
    wait_for_trigger(kube, name)
    kube.delete("pod", name)
    message = wait_for_trigger(kube, name, "JobFailed")["status"]["message"]
    assert all(words in message for words in ("To let it go: `kubectl delete", "tower.ansible.com/retry"))

    awx.patch(remove["url"], {"playbook": "hello.yml"})
    kube.run("annotate", "ansibletrigger", name, "tower.ansible.com/retry=now")
    swept(lambda: condition(kube.get("ansibletrigger", name), "Ready")["status"] == "True", "the trigger to be Ready")
    assert [job["status"] for job in shop.jobs(remove)] == ["failed", "successful"]


def test_a_machine_gets_its_job_only_once_it_has_an_address(kube, shop, deploy, name):
    with foreign_crds.installed(foreign_crds.KUBEVIRT):
        machine = {"template": {"spec": {"domain": {"devices": {}}}}}
        metadata = {"name": name, "labels": {"app": name}}
        kube.create({"apiVersion": "kubevirt.io/v1", "kind": "VirtualMachine", "metadata": metadata, "spec": machine})
        foreign_crds.start_machine(kube, name, "", interfaces=[{"name": "default"}])
        spec = {"for_each": {"kind": "vm", "selector": {"app": name}}, "run_template": job_template(deploy["name"])}
        kube.create_resource("AnsibleTrigger", name, spec)
        kube.wait_until("ansibletrigger", name, lambda each: each["status"]["objects"]["notReady"] == 1)
        assert runs_of(kube, name) == []

        interfaces = [{"name": "default", "ipAddress": "192.0.2.7"}]
        kube.patch("virtualmachineinstance", name, {"status": {"interfaces": interfaces}})
        wait_for_trigger(kube, name)
        assert [each["belfry_object"]["address"] for each in shop.variables(deploy)] == ["192.0.2.7"]
