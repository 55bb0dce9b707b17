"""What the sweep skips, it skips safely: it finds what a full plan of every resource finds."""

import copy
import random

import pytest
from belfry.api.names import API_VERSION, NUDGE_ANNOTATION
from belfry.kube.resource import Resource
from belfry.objects.reading.cluster_cache import ClusterCache
from belfry.objects.reading.context import ReconcileContext
from belfry.sweep import activity, bulk_reader, cache, objects_pass
from belfry.sweep import objects as sweep_module
from belfry.sweep.objects_report import review_resource, settle_or_explain

from tests.support.random_estates import PASSWORD, Estate
from tests.support.tokens import token_of

QUESTION = {"variable": "x", "question_name": "X", "type": "text", "required": True}
SURVEY = {"name": "", "description": "", "spec": [QUESTION]}
LINKS = {
    "job_templates": ("credentials", "labels", "instance_groups", "notification_templates_error"),
    "workflow_job_template_nodes": ("success_nodes", "failure_nodes"),
    "inventories": ("instance_groups",),
    "groups": ("hosts", "children"),
    "teams": ("users",),
}
TARGETS = {"notification_templates_error": "notification_templates", "children": "groups"}
TARGETS |= dict.fromkeys(("success_nodes", "failure_nodes"), "workflow_job_template_nodes")
ENDPOINTS = (
    *("job_templates", "workflow_job_templates", "credentials", "credential_types", "inventories", "hosts", "groups"),
    *("execution_environments", "notification_templates", "instance_groups", "projects", "schedules", "teams"),
)


@pytest.fixture(autouse=True)
def _only_the_witnesses(monkeypatch):
    """Neither the lists that are read in turn nor the wait for late commits may cover for a change that was missed."""
    monkeypatch.setattr(cache, "REREAD_PER_SWEEP", 0)
    monkeypatch.setattr(activity, "COMMIT_SECONDS", 0)


@pytest.fixture
def large(monkeypatch):
    """Two resources count as a large AWX."""
    monkeypatch.setattr(objects_pass, "PAGE_SIZE", 1)


@pytest.fixture
def planned(monkeypatch):
    """The names of the resources that sweeps have planned."""
    names = []
    monkeypatch.setattr(
        objects_pass, "review_resource", lambda context: names.append(context.resource.name) or review_resource(context)
    )
    return names


def come_to_rest(cluster):
    for _ in range(3):
        cluster.sweep()


class Meddler:
    """Edits AWX at random. AWX may refuse an edit, which is then none."""

    def __init__(self, cluster, awx, seed):
        self.cluster, self.awx, self.random = cluster, awx, random.Random(seed)

    def edits(self):
        edits = [self.field, self.rename, self.namesake, self.delete, self.link, self.unlink]
        edits += [self.label, self.rename_label, self.survey, self.prompt, self.node, self.secret]
        return self.random.sample(edits, len(edits))

    def _one(self, *endpoints):
        rows = [(at, row) for at in endpoints for row in self.awx.items(f"{at}/") if not row.get("managed")]
        endpoint, row = self.random.choice(rows or [(endpoints[0], {"id": 0, "name": "none"})])
        return endpoint, row, f"{endpoint}/{row['id']}/"

    def _any(self):
        return self._one(self.random.choice(ENDPOINTS))

    def field(self):
        for _ in range(3):
            self.awx.request("PATCH", self._any()[2], {"description": "edited", "max_forks": 77, "forks": 77})

    def rename(self):
        _, row, path = self._any()
        self.awx.request("PATCH", path, {"name": f"{row['name']}-renamed"})

    def namesake(self):
        endpoint, row, _ = self._one("job_templates", "credentials", "inventories")
        other = "workflow_job_templates" if endpoint == "job_templates" else endpoint
        vault = self.awx.named("credential_types/", "Vault")["id"]
        fields = {"credential_type": vault, "inputs": {"vault_password": "x"}} if other == "credentials" else {}
        self.awx.request("POST", f"{other}/", {"name": row["name"], "organization": row["organization"], **fields})

    def delete(self):
        endpoints = [each for each in (*ENDPOINTS, "workflow_job_template_nodes") if each != "inventories"]
        self.awx.request("DELETE", self._one(self.random.choice(endpoints))[2])

    def link(self):
        for endpoint, relations in LINKS.items():
            relation = self.random.choice(relations)
            other = self._one(TARGETS.get(relation, relation))[1]
            self.awx.request("POST", f"{self._one(endpoint)[2]}{relation}/", {"id": other["id"]})

    def unlink(self):
        rows = ((at, row) for at in self.random.sample(sorted(LINKS), len(LINKS)) for row in self.awx.items(f"{at}/"))
        paths = (f"{at}/{row['id']}/{relation}/" for at, row in rows for relation in LINKS[at])
        for path, member in ((at, each) for at in paths for each in self.awx.items(at)):
            if self.random.random() < 0.5:
                return self.awx.request("POST", path, {"id": member["id"], "disassociate": True})
        return None

    def label(self):
        for row in self.awx.items("job_templates/"):
            self.awx.post(f"job_templates/{row['id']}/labels/", {"name": "stray", "organization": row["organization"]})

    def rename_label(self):
        """It shows only in the records of the templates that have it."""
        for row in self.awx.items("labels/"):
            self.awx.request("PATCH", f"labels/{row['id']}/", {"name": f"renamed-{row['id']}"})

    def survey(self):
        for row in self.awx.items("job_templates/"):
            self.awx.request(
                self.random.choice(["POST", "POST", "DELETE"]), f"job_templates/{row['id']}/survey_spec/", SURVEY
            )

    def prompt(self):
        self.awx.request("PATCH", self._one("job_templates")[2], {"ask_limit_on_launch": False})

    def node(self):
        _, row, path = self._one("workflow_job_template_nodes")
        if (row.get("summary_fields", {}).get("unified_job_template") or {}).get("timeout") is None:
            self.awx.request("POST", f"{path}create_approval_template/", {"name": "by hand"})
        else:
            self.awx.patch(f"workflow_approval_templates/{row['unified_job_template']}/", {"name": "by hand"})

    def secret(self):
        self.cluster.secret("login", password=f"rotated-{self.random.random()}")


def findings_in(kube):
    """By resource: its status, and why it waits for a reconcile."""

    def finding(document):
        status, nudge = document["status"], document["metadata"].get("annotations", {}).get(NUDGE_ANNOTATION)
        conditions = [each | {"lastTransitionTime": None} for each in status["conditions"]]
        why = "" if nudge == status.get("lastHandledReconcile") else nudge.rpartition(" (")[0]
        return why, status | {"conditions": conditions, "lastRun": None}

    return {path: finding(each) for path, each in kube.objects.items() if each["apiVersion"] == API_VERSION}


def fully_planned(kube):
    """A copy of the cluster, after each resource was compared with AWX as a reconcile does it."""
    kube = copy.deepcopy(kube)
    cluster = ClusterCache(kube)
    resources = [Resource(kube, each) for each in kube.objects.values() if each["apiVersion"] == API_VERSION]
    reader = ReconcileContext(resources[0], cluster).reader
    for resource in resources:
        context = ReconcileContext(resource, cluster, lambda: reader)
        if why := settle_or_explain(context, review_resource(context)):
            resource.nudge(why[:200])
    return kube


@pytest.mark.parametrize(("seed", "server"), [(1, "awx"), (2, "2.6")])
@pytest.mark.usefixtures("large", "no_pauses")
def test_sweep_finds_what_a_full_plan_of_everything_finds(cluster, simulator, awx, template, planned, seed):
    secret, *manifests = Estate(seed).manifests()
    cluster.secret("login", **secret["stringData"])
    handles = [cluster.add(each) for each in manifests]
    # It has no list of its own, whose change would have it planned in any case.
    handles.append(template("plain", labels=["red"]))
    cluster.sweep_until(lambda: all(each.ready for each in handles))
    # Syncs would end between the two looks.
    simulator.store.speed = 1e9
    skipped = noticed = 0
    for edit in Meddler(cluster, awx, seed).edits():
        come_to_rest(cluster)
        before = findings_in(cluster.kube)
        edit()
        expected = findings_in(fully_planned(cluster.kube))
        planned.clear()
        sweep_module.sweep_objects(cluster.kube)
        assert findings_in(cluster.kube) == expected, edit.__name__
        skipped, noticed = skipped + len(handles) - len(planned), noticed + (expected != before)
        cluster.reconcile()
    assert skipped > 2 * len(handles)
    assert noticed > 1


@pytest.fixture
def templates(cluster, template):
    cluster.declare("AnsibleCredential", "key", organization="Default", credential_type="Machine")
    made = [template(f"t{number}", credentials=["key"], questions=[{"variable": "a"}]) for number in range(3)]
    come_to_rest(cluster)
    return made


def reads_of_a_sweep(cluster, simulator, path):
    last = simulator.requests()[-1]["id"]
    sweep_module.sweep_objects(cluster.kube)
    return [each["path"] for each in simulator.requests(path=path, after=last)]


@pytest.mark.usefixtures("templates")
def test_sweep_at_rest_plans_nothing(cluster, planned):
    assert (cluster.sweep(), planned) == ([], [])


@pytest.mark.usefixtures("large")
def test_large_awx_is_asked_only_for_what_has_changed(cluster, simulator, awx, templates, planned):
    (read,) = reads_of_a_sweep(cluster, simulator, "/job_templates/")
    assert "modified__gt" in read
    awx.patch(templates[1].url, {"playbook": "fail.yml"})
    _, again = reads_of_a_sweep(cluster, simulator, r"/job_templates/\?")
    assert (f"id={templates[1].id}&" in again, planned) == (True, ["t1"])


def test_declared_records_of_a_long_list_are_read_by_id(cluster, simulator, awx, templates, monkeypatch):
    monkeypatch.setattr("belfry.awx.table.PAGE_SIZE", 1)
    monkeypatch.setattr(bulk_reader, "MAX_LISTED_ROWS", 1)
    awx.patch(templates[2].url, {"playbook": "fail.yml"})
    _, by_id = reads_of_a_sweep(cluster, simulator, r"/job_templates/\?")
    assert "id__in" in by_id
    assert [finding[0] for finding in findings_in(cluster.kube).values()] == ["", "", "", "differs in playbook"]


def test_saved_survey_is_found_although_the_template_looks_the_same(cluster, awx, templates):
    awx.post(f"{templates[0].url}survey_spec/", SURVEY)
    cluster.sweep()
    assert [each["variable"] for each in awx.get(f"{templates[0].url}survey_spec/")["spec"]] == ["a"]


@pytest.mark.parametrize("blindness", ["stream off", "no superuser", "entries cleaned up"])
@pytest.mark.usefixtures("large")
def test_large_awx_is_read_whole_if_the_stream_may_lack_an_edit(cluster, simulator, awx, templates, blindness):
    if blindness == "stream off":
        awx.patch("settings/system/", {"ACTIVITY_STREAM_ENABLED": False})
    if blindness == "no superuser":
        user = awx.post("users/", {"username": "lead", "password": "made-up"})
        awx.post(f"organizations/{awx.organization_id}/admins/", {"id": user["id"]})
        cluster.secret("awx-access", token=token_of(awx, "lead", "made-up"))
    come_to_rest(cluster)
    record = simulator.store.get("job_templates", templates[0].id)
    record.unlink("credentials", *record.links("credentials"))
    for entry in simulator.store.all("activity_stream") if blindness == "entries cleaned up" else ():
        entry.remove()
    cluster.sweep()
    assert len(record.links("credentials")) == 1


@pytest.mark.usefixtures("large")
def test_edit_in_the_database_is_found_when_the_answers_expire(cluster, simulator, templates, monkeypatch):
    record = simulator.store.get("job_templates", templates[0].id)
    record["playbook"] = "fail.yml"
    monkeypatch.setattr(cache, "ANSWERS_SECONDS", 0)
    cluster.sweep()
    assert record["playbook"] == "hello.yml"


@pytest.mark.usefixtures("large")
def test_link_whose_entry_is_committed_late_is_found(cluster, simulator, awx, templates, monkeypatch):
    monkeypatch.setattr(activity, "COMMIT_SECONDS", 1000)
    store, record = simulator.store, simulator.store.get("job_templates", templates[0].id)
    (key,) = record.links("credentials")
    awx.post(f"{templates[0].url}credentials/", {"id": key.id, "disassociate": True})
    entry = store.all("activity_stream")[-1]
    record.link("credentials", key)
    entry["listed_from"] = store.after(1e6)
    awx.patch(templates[1].url, {"description": "a later entry"})
    cluster.sweep()
    record.unlink("credentials", key)
    entry["listed_from"] = store.now
    cluster.sweep()
    assert record.links("credentials") == [key]


@pytest.mark.usefixtures("large")
def test_no_value_of_a_secret_is_stored(cluster, awx, template, tmp_path):
    cluster.secret("login", password="a-made-up-value")
    question = {"variable": "pin", "type": "password", "default_from": PASSWORD}
    # AWX shows both of these in clear.
    made = template(host_config_key_from=PASSWORD, questions=[question])
    cluster.declare("AnsibleCredential", "key", credential_type="Machine", inputs_from={"username": PASSWORD})
    come_to_rest(cluster)
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("belfry-objects-*/*/*"))
    assert made.document["metadata"]["uid"].encode() in stored
    assert b"a-made-up-value" not in stored
    assert awx.token.encode() not in stored
