"""What the real API server refuses, `belfry lint` does, and the other way round. Samples are edited at random."""

import json
import os
import random
from copy import deepcopy

import pytest
import yaml
from belfry.api.kubectl_values import as_applied
from belfry.api.names import API_VERSION
from belfry.cli.manifests import KINDS, read_manifests
from belfry.cli.schema_faults import admitted

from plugins.plugin_utils.kube.client import KubeError, path_to
from tests.rig.paths import REPOSITORY
from tests.support.api_server import bare_api_server
from tests.support.diffs import run_command
from tests.support.waiting import eventually

SEED = int(os.environ.get("LINT_SEED", "1"))
CASES = int(os.environ.get("LINT_CASES", "1000"))
CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
ANYTHING = [
    None,
    True,
    False,
    0,
    -1,
    7,
    1.5,
    2**31,
    2**63 - 1,
    1e30,
    "",
    "7",
    "x",
    [],
    [None],
    ["x"],
    [{}],
    {},
    {"a": 1},
]
TEXTS = [
    "",
    " ",
    "a",
    "A b",
    "7",
    "7\n",
    "\u0667",
    "10%",
    "101%",
    "Secret",
    "@daily",
    "61 * * * *",
    "0 2 * * mon",
    "UTC",
]
WORDS = ["a", "A", "a-", "-a", "a.b", "a..b", "a_b", "a b", "é", "a\n", "a/b", "A.b/c", "a/b/c", "/a", "", 1, True]
WORDS += ["a" * 63, "a" * 64, "a" * 253, "a" * 254]
OWNER = {"apiVersion": "v1", "kind": "Pod", "name": "a", "uid": "1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with bare_api_server(tmp_path_factory.mktemp("api")) as kube:
        for file in (REPOSITORY / "config/crd/bases").iterdir():
            kube.request("POST", CRDS, yaml.load(file.read_text(), yaml.CSafeLoader))

        def served():
            return {each["kind"] for each in (kube.get(f"/apis/{API_VERSION}") or {}).get("resources", [])}

        eventually(lambda: served() >= KINDS.keys(), "the CRDs to be served")
        yield kube


def fitting(schema, dice):
    """A value of the right type, at or just beyond a limit."""
    if "enum" in schema:
        return dice.choice([*schema["enum"], "Other"])
    numbers = [schema[limit] + step for limit in ("minimum", "maximum") if limit in schema for step in (-1, 0, 1)]
    texts = TEXTS + [letter * (schema.get("maxLength", 1) + step) for letter in "aé" for step in (0, 1)]
    if schema.get("type") == "array":
        most = schema["maxItems"]
        return [fitting(schema["items"], dice)] * dice.choice([0, 1, 2, *((most, most + 1) if most <= 100 else ())])
    if "properties" in schema:
        names = [name for name in schema["properties"] if name in schema.get("required", []) or dice.random() < 0.2]
        return {name: fitting(schema["properties"][name], dice) for name in names}
    if "additionalProperties" in schema:
        return {"a": fitting(schema["additionalProperties"], dice)}
    by_type = {
        "string": texts,
        "integer": numbers,
        "number": [*numbers, 1.5],
        "boolean": [True, False],
        "object": [{}, {"a": [1]}],
    }
    return deepcopy(dice.choice(by_type.get(schema.get("type")) or numbers + texts + ANYTHING))


def edit_spec(value, schema, dice):
    fields, roll = schema["properties"], dice.random()
    nested = [(value[name], inner) for name, inner in fields.items() if name in value]
    nested += [(item, inner["items"]) for items, inner in nested if "items" in inner for item in items]
    nested = [(item, inner) for item, inner in nested if isinstance(item, dict) and "properties" in inner]
    if nested and dice.random() < 0.5:
        edit_spec(*dice.choice(nested), dice)
    elif roll < 0.15 and value:
        del value[dice.choice(list(value))]
    elif roll < 0.2:
        value["misspelt"] = dice.choice(ANYTHING)
    else:
        name = dice.choice(list(fields))
        value[name] = dice.choice(ANYTHING) if roll < 0.45 else fitting(fields[name], dice)


def edit_metadata(metadata, dice):
    word, key = dice.choice(WORDS), str(dice.choice(WORDS))
    edits = [
        *({part: word} for part in ("name", "generateName", "labels", "lables")),
        {"namespace": word if "/" not in str(word) and "\n" not in str(word) else "a"},
        {"name": None, "generateName": word},
        *({part: entry} for part in ("labels", "annotations") for entry in ({key: "a"}, {"a": word})),
        {"annotations": {"a": "a" * (2**18 - dice.choice([0, 1]))}},
        {"finalizers": [f"example.com/{word}"]},
        {"ownerReferences": [OWNER | {dice.choice([*OWNER, "controller", "other"]): dice.choice([None, "", True])}]},
    ]
    metadata |= dice.choice(edits)


def cases(dice):
    files = sorted((REPOSITORY / "config/samples").glob("*.yaml"))
    samples = [each for file in files for each in yaml.safe_load_all(file.read_text()) if each["kind"] in KINDS]
    assert {each["kind"] for each in samples} == KINDS.keys()
    schemas = {name: kind.spec.schema() for name, kind in KINDS.items()}
    # A trigger has most of the rules.
    samples += [each for each in samples if each["kind"] == "AnsibleTrigger"] * 4
    for _ in range(CASES):
        document = deepcopy(dice.choice(samples))
        document["metadata"]["namespace"] = "default"
        if dice.random() < 0.25:
            edit_metadata(document["metadata"], dice)
        else:
            edit_spec(document["spec"], schemas[document["kind"]], dice)
        yield document


def refusal_of(kube, document):
    """It sends what kubectl would. `test_manifests_read_as_by_kubectl.py` holds the reader to kubectl."""
    path = path_to(API_VERSION, document["kind"], str(document["metadata"]["namespace"]) or "default")
    try:
        kube.request("POST", f"{path}?dryRun=All&fieldValidation=Strict", as_applied(document))
    except KubeError as refusal:
        assert refusal.status in (400, 422), refusal.message  # noqa: PT017
        return refusal.message
    return ""


def test_what_one_refuses_the_other_does(server, tmp_path):
    refusals = {}
    for number, document in enumerate(cases(random.Random(SEED))):
        refusal = refusal_of(server, document)
        if document["metadata"]["namespace"] == "default":
            # Otherwise they would be refused as each other's duplicates.
            document["metadata"]["namespace"] = f"case-{number}"
        file = tmp_path / f"{number}.json"
        file.write_text(json.dumps(document))
        refusals[str(file)] = refusal

    # `lint` also refuses what only the operator would, so the API server's part is taken by itself first.
    manifests = read_manifests([tmp_path], "default")
    ours = {place.file: why for place, why in manifests.unreadable}
    ours |= {each.place.file: admitted(each.document, KINDS[each.document["kind"]])[1] for each in manifests.resources}
    differing = [file for file, refusal in refusals.items() if bool(refusal) != bool(ours[file])]
    assert not differing, "\n".join(f"{file}: {refusals[file] or ours[file]}" for file in differing)

    refused = {file for file, refusal in refusals.items() if refusal}
    assert CASES / 4 < len(refused) < CASES * 3 / 4
    assert refused <= {each["file"] for each in run_command("lint", "--output=json", tmp_path).json["findings"]}
