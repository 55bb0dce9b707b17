"""The example with which the console's form for each kind starts."""

from pathlib import Path

import yaml

from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import API_VERSION
from plugins.plugin_utils.api.sweep import ANCHOR_NAME, ANSIBLE_SWEEP
from plugins.plugin_utils.documents import Json
from tests.rig.shell import RigError

from .descriptors import SWITCHED


def example(kind: Kind, samples: Path) -> Json:
    if kind is ANSIBLE_SWEEP:
        return {"apiVersion": API_VERSION, "kind": kind.name, "metadata": {"name": ANCHOR_NAME}, "spec": {}}
    file = samples / f"{kind.role}.yaml"
    documents = yaml.safe_load_all(file.read_text()) if file.exists() else ()
    sample: Json | None = next((found for found in documents if found and found.get("kind") == kind.name), None)
    if sample is None:
        raise RigError(f"The bundle needs an example of {kind.name}. Put one in config/samples/{file.name}.")
    if kind.name in SWITCHED:
        # A switch that is not set would match neither position, and the form would hide the fields of both.
        sample["spec"].setdefault(SWITCHED[kind.name][0], False)
    return sample
