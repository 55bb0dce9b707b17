"""A resource may be nested as deeply as the API server allows. These run real Ansible, as the runtime starts it."""

import json
import os
from base64 import b64encode
from pathlib import Path

import pytest
from belfry.api.catalog import ALL_KINDS
from belfry.api.names import API_VERSION, FINALIZER
from belfry.api.variables import MAX_DEPTH
from belfry.conditions import condition_in
from belfry.documents import timestamp
from belfry.nesting import cut_deep_json
from belfry.problems import PermanentError

from tests.simulator import Simulator
from tests.support.fake_kube import FakeKube
from tests.support.runtime import Reconcile
from tests.support.served_kube import served

ROOT = Path(__file__).parents[3]
# Python cannot hold such a value, so it takes this one's place when a document becomes text.
DEEP = 123454321
JOB = {"connection_secret": "awx-access", "job_template_name": "Deploy"}
TEMPLATE = {"connection_secret": "awx-access", "project": "Demo", "playbook": "hello.yml"}


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


@pytest.fixture(scope="module")
def awx():
    with Simulator() as running:
        yield running


@pytest.fixture
def reconcile(tmp_path, awx):
    def run(kind, depth, metadata=None, **parts):
        def dumps(document):
            return json.dumps(document).replace(str(DEEP), nested(depth))

        kube = FakeKube()
        metadata = {"name": "deep", "creationTimestamp": timestamp(), "finalizers": [FINALIZER], **(metadata or {})}
        resource = kube.add({"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, **parts})
        (path,) = kube.objects
        login = {"host": b64encode(awx.url.encode()).decode(), "token": b64encode(awx.token.encode()).decode()}
        kube.add({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "awx-access"}, "data": login})
        environment = os.environ | {
            "PATH": f"{ROOT / 'bin'}:{os.environ['PATH']}",
            "ANSIBLE_CONFIG": str(ROOT / "ansible.cfg"),
            "BELFRY_KUBECONFIG": str(tmp_path / "kubeconfig"),
            "BELFRY_NAMESPACE": "team",
        }
        with served(kube, tmp_path / "kubeconfig", dumps) as server:
            started = Reconcile(
                tmp_path,
                resource,
                ["-p", str(ROOT / "playbooks/reconcile.yml")],
                environment,
                watch_vars={"belfry_role": kind.lower()},
                proxy=server,
                dumps=dumps,
            )
            started.wait()
        assert started.succeeded, started.output[-3000:]
        return kube.objects[path]

    return run


@pytest.mark.parametrize(("kind", "spec", "depth"), [("AnsibleJob", JOB, 200), ("JobTemplate", TEMPLATE, 9000)])
def test_deep_variables_are_refused_in_status(reconcile, kind, spec, depth):
    status = reconcile(kind, depth, spec=spec | {"extra_vars": DEEP})["status"]
    assert condition_in(status, "Stalled")["reason"] == "InvalidSpec"
    assert "spec.extra_vars is nested more than 64 levels deep" in status["message"]


@pytest.mark.parametrize(("kind", "spec"), [("AnsibleJob", JOB), ("JobTemplate", TEMPLATE)])
def test_a_resource_with_a_deep_spec_and_status_can_be_deleted(reconcile, kind, spec):
    spec = spec | {"extra_vars": DEEP, "deletion_policy": "Delete"}
    reconcile(kind, 9000, {"deletionTimestamp": timestamp()}, spec=spec, status={"managed": DEEP, "artifacts": DEEP})


def free_form_places(schema, path=()):
    """With each path come the required fields beside it, which would otherwise be missed first."""
    if schema.get("x-kubernetes-preserve-unknown-fields"):
        yield path, DEEP
    for name, inner in schema.get("properties", {}).items():
        others = {other: example(schema["properties"][other]) for other in schema.get("required", [])}
        yield from ((at, others | {name: value}) for at, value in free_form_places(inner, (*path, name)))
    if "items" in schema:
        yield from ((at, [value]) for at, value in free_form_places(schema["items"], path))
    if "additionalProperties" in schema:
        yield from ((at, {"key": value}) for at, value in free_form_places(schema["additionalProperties"], path))


def example(schema):
    return schema.get("enum", [{"object": {}, "array": [], "integer": 1}.get(schema.get("type"), "x")])[0]


def as_read_in_a_list(spec, depth):
    text = json.dumps({"items": [{"spec": spec}]}).replace(str(DEEP), nested(depth))
    return json.loads(cut_deep_json(text.encode()))["items"][0]["spec"], text


@pytest.mark.parametrize("kind", ALL_KINDS, ids=lambda kind: kind.name)
def test_no_field_is_accepted_after_it_was_cut(kind):
    for path, spec in free_form_places(kind.spec.schema()):
        (field,) = (field.name for field in kind.spec.fields if path[0] in field.spellings)
        with pytest.raises(PermanentError, match=rf"spec\S*\.{path[-1]}\b"):
            kind.spec.read_only(as_read_in_a_list(spec, 9000)[0], "spec", field)
        whole, text = as_read_in_a_list(spec, MAX_DEPTH + 1)
        assert whole == json.loads(text)["items"][0]["spec"]
