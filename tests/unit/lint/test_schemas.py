"""The files in schemas/, as an editor uses them."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from tests.rig.paths import REPOSITORY
from tests.support.diffs import resource

SCHEMAS = {file.name: json.loads(file.read_text()) for file in (REPOSITORY / "schemas/tower.ansible.com").iterdir()}
REGISTRY = Registry().with_resources((name, Resource.from_contents(schema)) for name, schema in SCHEMAS.items())
ANY_KIND = Draft7Validator(SCHEMAS["all.json"], registry=REGISTRY)


def test_every_sample_passes_and_so_do_other_groups_and_keys_without_a_value():
    files = (REPOSITORY / "config/samples").rglob("*.yaml")
    documents = [each for file in files for each in yaml.safe_load_all(file.read_text())]
    for document in [*documents, resource("AnsibleTeam", "a", state=None, description=None)]:
        ANY_KIND.validate(document)


@pytest.mark.parametrize(
    "document",
    [
        resource("AnsibleTaem", "a"),
        resource("AnsibleTeam", "A"),
        resource("AnsibleTeam", "a", state="gone"),
        resource("AnsibleTeam", "a", organization=True),
        resource("AnsibleInventory", "a", hosts=[{"name": "a", "varaibles": {}}]),
    ],
)
def test_a_mistake_does_not(document):
    assert not ANY_KIND.is_valid(document)
