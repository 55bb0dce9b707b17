"""Figures for objects, and for an operator with a long history: at rest, and through a restart."""

import re
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

from plugins.plugin_utils.api.names import FINISHED_LABEL, GENERATION_ANNOTATION, STATE_LABEL
from plugins.plugin_utils.api.objects import ENDPOINTS
from plugins.plugin_utils.documents import Json
from tests.support.api_reads import api
from tests.support.kube import condition
from tests.support.operators import restart_operator
from tests.support.waiting import eventually

from .bench import Bench, Figures
from .copies import PASSWORD
from .meters import Peaks, cpu_seconds
from .runs import launch_seconds

OBJECTS_BEFORE_A_RUN = 300
ENDED = "Ansible-runner exited successfully"
SWEEP_ENDED = re.compile(f'{ENDED}.*"name":"belfry"')
DEFAULT = {"organization": "Default"}
TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
NODE = {"identifier": "only", "unified_job_template": "Demo Job Template"}
RULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
# One of each, since more would mean nothing or would change what the others' names mean.
SINGLETONS: list[tuple[str, Json]] = [
    ("AnsibleOrganization", {"name": "Default"}),
    ("AnsibleSettings", {"settings": {"CUSTOM_LOGIN_INFO": "bench"}}),
    ("AnsibleInstance", {"hostname": "edge.example.invalid", "node_type": "execution"}),
]
# The rest come in these proportions.
MIX: list[tuple[str, Json]] = [
    *[("JobTemplate", {**TEMPLATE, "credentials": ["Demo Credential"], "labels": ["bench"]})] * 6,
    *[("AnsibleInventory", {**DEFAULT, "hosts": [{"name": "a"}, {"name": "b"}]})] * 2,
    *[("AnsibleCredential", {**DEFAULT, "type": "Machine", "inputs_from": {"password": {"name": "pw", "key": "pw"}}})]
    * 2,
    ("WorkflowTemplate", {**DEFAULT, "workflow_nodes": [NODE]}),
    ("AnsibleProject", {**DEFAULT, "scm_type": "git", "scm_url": "https://git.example.com/playbooks"}),
    ("AnsibleSchedule", {"unified_job_template": "Demo Job Template", "rrule": RULE}),
    ("AnsibleTeam", {**DEFAULT, "members": ["admin"]}),
    ("AnsibleUser", {"password_from": {"name": "pw", "key": "pw"}}),
    ("AnsibleExecutionEnvironment", {"image": "registry.example.com/ee:1"}),
    ("AnsibleCredentialType", {"inputs": {"fields": [{"id": "token", "label": "Token"}]}}),
    ("AnsibleInstanceGroup", {}),
    (
        "AnsibleNotificationTemplate",
        {
            **DEFAULT,
            "notification_type": "webhook",
            "notification_configuration": {"url": "https://alerts.example.com", "headers": {}},
        },
    ),
]
BUSY: list[tuple[str, Json]] = [
    ("AnsibleJob", {"job_template_name": "Demo Job Template"}),
    ("AnsibleWorkflow", {"workflow_template_name": "Demo Workflow"}),
    ("AnsibleAdHocCommand", {"inventory": "Demo Inventory", "credential": "Demo Credential", "module_name": "ping"}),
    ("AnsibleModuleCall", {"module": "project_update", "args": {"name": "Demo Project", "wait": False}}),
]


def reconcile_costs(bench: Bench, rounds: int) -> Figures:
    """The median leaves out the rounds that a sweep fell into."""
    operator = bench.operator

    def cost(start: Callable[[], object], name: str, has_ended: Callable[[Json], object]) -> float:
        bench.wait_until_quiet()
        before = cpu_seconds(operator)
        start()
        bench.kube.wait_until("jobtemplate", name, has_ended)
        bench.wait_until_quiet()
        return (cpu_seconds(operator) - before) / bench.floor_cpu

    names = [f"measured-{number}" for number in range(rounds)]
    applies = [cost(partial(bench.create, "JobTemplate", name, MIX[0][1]), name, is_ready) for name in names]
    nudge = {"metadata": {"annotations": {"tower.ansible.com/reconcile": "again"}}}
    noops = [
        cost(
            partial(api().patch, bench.path("JobTemplate", name), nudge),
            name,
            lambda template: template["status"]["lastHandledReconcile"] == "again",
        )
        for name in names
    ]
    return {"apply_floors": statistics.median(applies), "noop_floors": statistics.median(noops)}


def fill(bench: Bench, objects: int, finished_runs: int) -> float:
    """The operator makes the objects. Returns the seconds to the launch of a run that is created among them."""
    bench.kube.apply_secret("pw", {"pw": PASSWORD})
    specs = [*SINGLETONS, *islice(cycle(MIX), objects - len(SINGLETONS) - len(list(all_objects(bench))))]
    resources = [(kind, f"object-{number}", spec) for number, (kind, spec) in enumerate(specs)]
    bench.create_all(resources[:OBJECTS_BEFORE_A_RUN])
    delay = launch_seconds(bench, "after-objects")
    bench.create_all(resources[OBJECTS_BEFORE_A_RUN:])
    _copy_finished_runs(bench, finished_runs)
    wait_until_ready(bench, objects)
    bench.wait_for_runs()
    return delay


def fill_measured(bench: Bench, objects: int, finished_runs: int) -> Figures:
    with Peaks(bench.kube.namespace).watching() as peaks:
        delay = fill(bench, objects, finished_runs)
    runs = api().list(bench.path("AnsibleJob"), labels=FINISHED_LABEL, metadata_only=True)
    return {
        "idle_objects": len(list(all_objects(bench))),
        "idle_finished_jobs": len(list(runs)),
        "after_objects_launch_floors": delay / bench.floor_wall,
        "objects_peak_mb": peaks.operator_mb,
    }


def _copy_finished_runs(bench: Bench, finished_runs: int) -> None:
    real = bench.kube.get("ansiblejob", "single-0")
    present = len(list(api().list(bench.path("AnsibleJob"), metadata_only=True)))
    for number in range(present, finished_runs):
        # The sweep would take a label that is not the run's own UID for a copy, and launch it, if it were not canceled.
        marks = {
            "labels": {FINISHED_LABEL: "copy", STATE_LABEL: "successful"},
            "annotations": {GENERATION_ANNOTATION: "1"},
        }
        copy = bench.create("AnsibleJob", f"history-{number}", {**real["spec"], "cancel": True}, **marks)
        path = bench.path("AnsibleJob", copy["metadata"]["name"])
        api().patch(f"{path}/status", {"status": real["status"]})
        api().patch(path, {"metadata": {"labels": {FINISHED_LABEL: copy["metadata"]["uid"]}}})


def wait_until_ready(bench: Bench, objects: int) -> None:
    def all_are_ready() -> bool:
        bench.wait_until_quiet(2)
        return all(map(is_ready, all_objects(bench)))

    def unready() -> str:
        return str([each.get("status", {}).get("message") for each in all_objects(bench) if not is_ready(each)][:5])

    eventually(all_are_ready, "every object to be Ready", 300 + 3 * objects, unready)


def wait_until_watching(bench: Bench) -> None:
    """The lease comes before the runtime has listed the resources and filled its queues."""
    eventually(lambda: "Starting workers" in bench.kube.operator_logs(), "the runtime to start its workers")


def idle(bench: Bench, seconds: int) -> Figures:
    """From the start of a sweep, so that the window holds no fewer sweeps than its share."""
    operator = bench.operator
    bench.wait_until_quiet(2)
    before, began = cpu_seconds(operator), time.monotonic()
    bench.kube.sweep_now()
    time.sleep(seconds)
    return {"idle_core_fraction": (cpu_seconds(operator) - before) / (time.monotonic() - began)}


def restart_at_rest(bench: Bench) -> Figures:
    """All the CPU time of the new container until it is quiet: its own start, its sweeps and one run are included."""
    objects = len(list(all_objects(bench)))
    restart_operator(bench.kube)
    wait_until_watching(bench)
    delay = launch_seconds(bench, "after-restart")
    bench.wait_for_runs()
    eventually(lambda: SWEEP_ENDED.search(bench.kube.operator_logs()), "the first sweep to end")
    bench.wait_until_quiet(2)
    cpu = cpu_seconds(bench.operator)
    assert "The next sweep begins with the others" not in bench.kube.operator_logs(), (
        "The operator fell quiet before it had checked every object."
    )
    return {
        "restart_floors_per_object": cpu / objects / bench.floor_cpu,
        "after_restart_launch_floors": delay / bench.floor_wall,
    }


def restart(bench: Bench) -> Figures:
    """The new operator checks every object, while new runs and module calls arrive."""
    with Peaks(bench.kube.namespace).watching() as peaks:
        restart_operator(bench.kube)
        bench.create_all((kind, f"busy-{number}", spec) for kind, spec in BUSY for number in range(3))
        bench.wait_for_runs()
        bench.wait_until_quiet(3)
    log = bench.kube.operator_logs()
    starts = re.findall(r'"name":"([^"]+)".*Kind=(\w+)".*"job":"(\d+)"', log)
    reconciles = {job: (kind, name) for name, kind, job in starts}.values()
    assert any(kind == "AnsibleJob" for kind, _ in reconciles), "The log's format has changed, or it was rotated."
    return {
        "restart_operator_peak_mb": peaks.operator_mb,
        "restart_object_reconciles": sum(kind in ENDPOINTS for kind, _ in reconciles),
        "restart_job_reconciles": sum(
            kind == "AnsibleJob" and not name.startswith("busy-") for kind, name in reconciles
        ),
        "operator_restarts": bench.operator_status["restartCount"],
    }


def all_objects(bench: Bench) -> Iterator[Json]:
    return (document for kind in ENDPOINTS for document in api().list(bench.path(kind)))


def is_ready(document: Json) -> bool:
    return condition(document, "Ready").get("status") == "True"
