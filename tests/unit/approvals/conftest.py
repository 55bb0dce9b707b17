"""The operator's and the runner's real code, with the shipped admission policy on record in an in-memory API server."""

import copy
import uuid

import pytest
import yaml
from belfry.approvals.approval import Approval
from belfry.kube.client import NotFound, path_to
from belfry.runner.main import Runner

from tests.rig.paths import REPOSITORY
from tests.simulator import SERVERS, Simulator
from tests.support.approvals import approval_manifest
from tests.support.roles import run_role
from tests.support.tokens import token_of
from tests.unit.runs.world import LONG_AGO, MAX_PAUSES, World, real_sleep


class Gates(World):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.cluster_objects = {}
        self._runners = {}
        in_namespaces = self.api.store._answer

        def answer(method, path, body):
            if "/admissionregistration.k8s.io/" not in path and not path.rpartition("/")[0].endswith("v1/namespaces"):
                return in_namespaces(method, path, body)
            if path not in self.cluster_objects:
                raise NotFound(404, "not found")
            return self.cluster_objects[path]

        self.api.store._answer = answer
        self.policy, self.binding, self.olm_binding = (
            self._add_to_cluster(each, f"resource-operator-{each['metadata']['name']}")
            for each in yaml.safe_load_all((REPOSITORY / "config/approvals/policy.yaml").read_text())
        )
        for name in ("kube-system", "team", "other"):
            self._add_to_cluster({"apiVersion": "v1", "kind": "Namespace"}, name)

    def _add_to_cluster(self, document, name):
        stored = document | {"metadata": {"name": name, "uid": str(uuid.uuid4()), "creationTimestamp": LONG_AGO}}
        self.cluster_objects[path_to(document["apiVersion"], document["kind"], None, name)] = stored
        return stored

    def user(self, username, workflow, *roles):
        """Returns the token of a new AWX user."""
        user = self.awx.post("users/", {"username": username, "password": "made-up"})
        for role in roles:
            number = workflow["summary_fields"]["object_roles"][f"{role}_role"]["id"]
            self.awx.post(f"roles/{number}/users/", {"id": user["id"]})
        return token_of(self.awx, username, "made-up")

    def waiting(self, workflow, count=1, name="release", **options):
        """A run that has got as far as `count` approvals."""
        run = self.create(name, "AnsibleWorkflow", workflow_template_name=workflow["name"], **options)
        self.reconcile(run)
        return self.follow(run, lambda: len(run.status.get("approvals", [])) == count)

    def follow(self, run, condition, *, new_pod=False):
        if new_pod or run.uid not in self._runners:
            run.refresh()
            self._runners[run.uid] = Runner(run, run.generation)
        for _ in range(MAX_PAUSES):
            self._runners[run.uid]._step()
            if condition():
                return run
            real_sleep(0.02)
        raise AssertionError(f"The run did not get there: {run.status}")

    def ended(self, run):
        return run if run.finished else self.follow(run, lambda: run.finished)

    def sign(self, run, decision="Approve", number=None, by="alice", metadata=None, **spec):
        number = number or run.status["approvals"][0]["id"]
        manifest = approval_manifest(uuid.uuid4().hex, run.name, number, by, decision, **spec)
        manifest["metadata"] |= {"namespace": run.namespace, **(metadata or {})}
        return Approval(self.kube, self.api.add(manifest | {"status": {"observedGeneration": -1}}))

    def handle(self, approval):
        """Returns the seconds after which the role comes back."""
        seconds = run_role(self.kube, approval.document)
        approval.refresh()
        return seconds

    def decided(self, run, *arguments, **options):
        approval = self.sign(run, *arguments, **options)
        assert self.handle(approval) == 0
        assert approval.finished
        return approval

    def forge(self, run, like):
        """Gives a run the status of another, as a pod with the runners' account can."""
        self.api.store.objects[run.path]["status"] = copy.deepcopy(like.status)
        run.refresh()

    def answers(self):
        return [each["path"].split("/")[-2] for each in self.simulator.requests(method="POST", path="_approvals/")]

    def simulated(self, number):
        """The simulator's own record, so that a test need not wait for a timeout."""
        return self.simulator._server.store.get("workflow_approvals", number)

    def in_awx(self, number):
        return self.awx.get(f"workflow_approvals/{number}/")


@pytest.fixture
def server():
    return "awx"


@pytest.fixture
def world(server, tmp_path, monkeypatch):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "belfry-runner:test")
    monkeypatch.setenv("WATCH_NAMESPACE", "home,other,team")
    monkeypatch.setenv("BELFRY_NAMESPACE", "home")
    monkeypatch.setattr("belfry.metrics.FOLDER", tmp_path / "metrics")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "connection").mkdir()
    with Simulator(speed=50, **SERVERS[server]) as simulator:
        yield Gates(simulator, tmp_path / "connection", monkeypatch)
