"""The kinds take what AWX and the old operator took, and values survive the way there and back."""

import json
from datetime import datetime

import pytest
import yaml
from belfry.api.objects import ENDPOINTS, KIND_NAMES, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.fields import KEEP, Attribute, CommaText, References, VariablesText
from belfry.api.objects.inventories import GROUP, HOST, SOURCE
from belfry.api.objects.workflow_job_templates import NODE
from belfry.kube.sources import Source
from belfry.objects.exporting.manifest_text import as_yaml
from belfry.objects.kinds.eda.records import ENDPOINTS as AT_EDA
from belfry.objects.planning.records import Relinking
from belfry.objects.secrets.digests import SecretDigests
from belfry.problems import PermanentError
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rig.paths import REPOSITORY
from tests.support.object_stack import locked_key

OPTIONS = REPOSITORY.parent / "shared/awx-24.6.1/options"
# With the field that the entry's place in the spec stands for.
ENTRIES = {
    "hosts": (HOST, "inventory"),
    "groups": (GROUP, "inventory"),
    "inventory_sources": (SOURCE, "inventory"),
    "workflow_job_template_nodes": (NODE, "workflow_job_template"),
    "credential_input_sources": (INPUT_SOURCE, "target_credential"),
    "constructed_inventories": (object_kind("AnsibleInventory").spec, ""),
}
UNRECORDED = {"settings", "instances", "authenticators", "applications", "role_bindings", "role_definitions"}
seeded = settings(derandomize=True, deadline=None, database=None)
scalars = st.none() | st.booleans() | st.integers() | st.text()
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3), max_leaves=8
)
maps = st.dictionaries(st.text(), values, max_size=4)


@pytest.mark.skipif(not OPTIONS.exists(), reason="the recordings of AWX are not beside this checkout")
@pytest.mark.parametrize("endpoint", [*sorted(KIND_NAMES.keys() - UNRECORDED - set(AT_EDA)), *ENTRIES])
def test_every_field_of_awx_is_declared_with_its_default(endpoint):
    struct, implied = ENTRIES.get(endpoint) or (object_kind(KIND_NAMES[endpoint]).spec, "")
    options = json.loads((OPTIONS / f"{endpoint}.json").read_text())
    fields = {field.name: field for field in struct.fields}
    assert options.keys() - {implied} <= fields.keys()
    for name, option in options.items():
        field = fields.get(name)
        # AWX's form suggests a pod, and a constructed inventory's null means "leave as it is".
        is_real = "default" in option and name != "pod_spec_override" and endpoint != "constructed_inventories"
        if is_real and isinstance(field, Attribute) and field.reset is not KEEP:
            assert field.comparable(field.reset) == field.comparable(option["default"]), name


def test_old_spellings_of_a_job_template_reach_awx(awx, cluster, name):
    old = {"name": name, "project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
    old |= {"type": "check", "forks": "4", "use_fast_cache": True, "ask_scm": False, "ask_tags": True, "venv": "/venv"}
    spec = {f"job_template_{key}": value for key, value in old.items()}
    made = cluster.declare(
        "JobTemplate", "old", **spec, job_tempate_ask_vars=True, limit="new", job_template_limit="old"
    )
    wanted = {"job_type": "check", "forks": 4, "use_fact_cache": True, "ask_variables_on_launch": True, "limit": "new"}
    assert wanted.items() <= awx.named("job_templates/", name).items()
    assert (made.ready, made.status["error"]) == (True, False)
    assert "job_template_venv is ignored" in made.message


def test_old_spellings_of_the_other_kinds_reach_awx(awx, cluster, name):
    cluster.secret("cluster", token="t0ken")
    bearer = {"kubernetes_api": "https://x.invalid", "kubernetes_bearer_token_secret": "cluster"}
    kind = "OpenShift or Kubernetes API Bearer Token"
    token = cluster.declare(
        "AnsibleCredential", name, organization="Default", type=kind, inputs='{"verify_ssl": "no"}', **bearer
    )
    policy = {"policy_spec_override": "", "policy_instance_percentage": 100, "instance_list": []}
    group = cluster.declare("AnsibleInstanceGroup", name, credential_name=name, is_container_group=True, **policy)
    project = cluster.declare(
        "AnsibleProject", name, organization="Default", repo="git://127.0.0.1/demo", branch="main"
    )
    assert awx.get(token.url)["inputs"] == {
        "host": "https://x.invalid",
        "bearer_token": "$encrypted$",
        "verify_ssl": False,
    }
    assert (group.ready, awx.get(group.url)["credential"]) == (True, token.id)
    assert {"scm_type": "git", "scm_branch": "main", "scm_update_on_launch": True}.items() <= awx.get(
        project.url
    ).items()


def test_every_sample_becomes_ready(cluster, simulator):
    samples = REPOSITORY / "config/samples"
    # These need a gateway, so their own tests have their samples.
    elsewhere = ("authenticators", *AT_EDA)
    kinds = [kind for kind in (*ENDPOINTS, "AnsibleModuleCall") if ENDPOINTS.get(kind) not in elsewhere]
    files = [samples / f"{kind.lower()}.yaml" for kind in kinds]
    manifests = [yaml.safe_load(file.read_text()) for file in (*files, *samples.glob("credentials/*.yaml"))]
    for spec in (manifest["spec"] for manifest in manifests):
        for source in (*spec.get("inputs_from", {}).values(), *filter(None, [spec.get("password_from")])):
            cluster.secret(source["name"], **{source["key"]: locked_key() if "ssh" in source["key"] else "passphrase"})
    handles = [cluster.add(manifest) for manifest in manifests]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))


@seeded
@given(maps)
def test_variables_survive_the_way_to_awx_and_back(variables):
    field = VariablesText("variables", "")
    assert json.dumps(field.decode(field.encode(variables).strip())) == json.dumps(variables)


@seeded
@given(st.lists(st.text(st.characters(exclude_characters=","))))
def test_list_and_comma_text_mean_the_same(names):
    field = CommaText("limit", "")
    assert field.comparable(field.encode(field.shape.read(names, "limit"))) == field.comparable(" , ".join(names))


@seeded
@given(values)
def test_references_are_read_or_refused_in_words(value):
    for candidate in (value, {"name": value}, {"name": "a", "organization": value}, {"name": "a", "inventory": value}):
        try:
            assert all(isinstance(each["name"], str) for each in References().read(candidate, "spec.x"))
        except PermanentError as refusal:
            assert "spec.x" in refusal.message  # noqa: PT017


@seeded
@given(*[st.lists(st.integers(1, 6), unique=True)] * 2)
def test_relinking_ends_in_the_declared_order(now, wanted):
    relinking = Relinking.between((), "", now, wanted, ordered=True)
    assert [each for each in now if each not in relinking.detach] + [body["id"] for body in relinking.attach] == wanted
    assert bool(relinking.detach or relinking.attach) == (now != wanted)


@seeded
@given(st.datetimes(datetime(2030, 1, 1), datetime(2037, 1, 1)), st.sampled_from([" ", "\n", "  \n "]))
def test_rule_equals_the_form_in_which_awx_stores_it(until, gap):
    field, start = object_kind("AnsibleSchedule").fields["rrule"], "DTSTART;TZID=Asia/Tokyo:20290101T000000"
    local = f"{start}{gap}RRULE:FREQ=DAILY;INTERVAL=1;UNTIL={until.replace(hour=12):%Y%m%dT%H%M%S}"
    stored = f"{start} RRULE:FREQ=DAILY;INTERVAL=1;UNTIL={until.replace(hour=3):%Y%m%dT%H%M%S}Z"
    assert field.comparable(local) == field.comparable(stored) == stored


@seeded
@given(st.text("abcdef0123", min_size=8, max_size=60), st.integers(0, 50), st.integers(8, 60))
def test_no_long_part_of_a_secret_survives_scrubbing(secret, start, length):
    ledger = SecretDigests({}, 1, "key")
    ledger.take(Source("Secret", "s", {"k": secret.encode()}), "k")
    part = secret[min(start, len(secret) - 8) :][:length]
    assert ledger.scrub(f"Wrong: {part}...") == "Wrong: ********..."


@seeded
@given(maps)
def test_exported_yaml_reads_back_as_it_was(document):
    assert yaml.safe_load(as_yaml(document)) == document


def test_export_quotes_what_kubectl_would_not_read_as_text():
    assert as_yaml({"a": ["y", "N", "1e3", "0o17", "089"]}).count("'") == 10
