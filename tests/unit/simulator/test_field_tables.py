"""Holds the simulator's tables to AWX's own descriptions of its fields and credential types."""

import json

from tests.simulator import notifications
from tests.simulator.kinds import KINDS

# Where AWX's description of a field is not how the field behaves, or is too coarse to compare.
KNOWN_DIFFERENCES = {
    ("inventory_sources", "credential"): "described as an integer, but is a credential's id",
    ("instance_groups", "pod_spec_override"): "the described default is a sample; a new group has none",
    ("workflow_job_template_nodes", "identifier"): "the described default stands for a random UUID",
}
_TYPES = {"variables": ("json", "string")}


def test_writable_fields_have_awxs_names_types_limits_and_defaults(recordings):
    paths = sorted((recordings / "options").glob("*.json"))
    assert len(paths) > 20
    for path in paths:
        described = json.loads(path.read_text())
        fields = {name: field for name, field in KINDS[path.stem].fields.items() if field.writable}
        assert fields.keys() == described.keys(), path.stem
        for name, field in fields.items():
            if (path.stem, name) in KNOWN_DIFFERENCES:
                continue
            option, where = described[name], f"{path.stem}.{name}"
            assert option["type"] in _TYPES.get(field.type, (field.type,)), where
            assert field.default == option.get("default", field.default), where
            assert set(field.choices) == set(option.get("choices", ())), where
            assert (field.required, field.write_only) == (option["required"], option.get("write_only", False)), where
            for limit in ("max_length", "min_value", "max_value"):
                assert getattr(field, limit) == option.get(limit), f"{where}.{limit}"


def test_notification_parameters_are_awxs(recordings):
    options = json.loads((recordings / "options" / "notification_templates.json").read_text())

    for kind, described in options["notification_configuration"]["by_type"].items():
        assert notifications.PARAMETERS[kind] == {name: option["type"] for name, option in described.items()}
        defaults = {name: option["default"] for name, option in described.items() if "default" in option}
        assert notifications.DEFAULTS.get(kind, {}) == defaults


def test_built_in_credential_types_have_awxs_inputs(recordings, awx):
    def essentials(field, required):
        return (
            field["id"],
            field.get("type", "string"),
            field.get("secret", False),
            field.get("ask_at_runtime", False),
            required,
        )

    served = {row["name"]: row for row in awx.get("credential_types/?page_size=200")["results"]}
    recorded = json.loads((recordings / "credential_types.json").read_text())

    assert served.keys() == {row["name"] for row in recorded}
    for row in recorded:
        ours = served[row["name"]]
        assert (ours["kind"], ours["namespace"]) == (row["kind"], row["namespace"])
        required = ours["inputs"].get("required", [])
        assert [essentials(field, field["id"] in required) for field in ours["inputs"]["fields"]] == [
            essentials(field, field["required"]) for field in row["fields"]
        ]
