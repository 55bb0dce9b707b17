"""What bin/ansible-runner does with the runtime's extra vars, before Ansible starts. It runs without site-packages."""

# Importing `json` would cost as much as all the rest of bin/ansible-runner, so this uses the C module under it.
import _json
import zlib

from .api.names import GROUP, NUDGE_ANNOTATION
from .nesting import cut_deep_json

# `typing` and `documents` are slow to import too.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .documents import Json

RUN, CHANGED_OBJECT, UNCHANGED_OBJECT = "012"
# Importing their declarations would cost every reconcile more than the rest of this file. A test compares the two.
RUN_KINDS = ("AnsibleJob", "AnsibleWorkflow", "AnsibleAdHocCommand")
# The runtime's own, and those of watches.yaml. No field of a spec starts like this.
KEPT_VARIABLES = ("ansible_operator_meta", "belfry_")


def take_resource(path: str) -> "Json":
    """Leaves only the resource's identity in the file, so that nothing Ansible prints or keeps can quote a spec."""
    with open(path, "r+b") as file:
        variables = _loads(cut_deep_json(file.read()).decode())
        prefix = f"_{GROUP.replace('.', '_')}_"
        variable = min(name for name in variables if name.startswith(prefix))
        resource: Json = variables[variable]
        identity = {part: resource[part] for part in ("apiVersion", "kind")}
        identity["metadata"] = {part: resource["metadata"][part] for part in ("name", "namespace", "uid")}
        ours = {name: value for name, value in variables.items() if name.startswith(KEPT_VARIABLES)}
        file.seek(0)
        file.write(_dumps(ours | {variable: identity}).encode())
        file.truncate()
    return resource


def place_in_queue(resource: "Json") -> list[str]:
    """Its rank, and a digest each of its namespace, connection and kind."""
    metadata, spec, status = (resource.get(part) or {} for part in ("metadata", "spec", "status"))
    is_changed = (
        "deletionTimestamp" in metadata
        or metadata.get("generation") != status.get("observedGeneration")
        or (metadata.get("annotations") or {}).get(NUDGE_ANNOTATION) != status.get("lastHandledReconcile")
    )
    # A trigger that comes back for its schedule is unchanged, and as urgent as the run that it makes.
    is_urgent = resource["kind"] in (*RUN_KINDS, "AnsibleTrigger")
    # A workflow is waiting for an approval that has not been dealt with.
    is_urgent |= resource["kind"] == "AnsibleApproval" and not status.get("isFinished")
    rank = RUN if is_urgent else CHANGED_OBJECT if is_changed else UNCHANGED_OBJECT
    shares = (metadata["namespace"], spec.get("connection_secret") or spec.get("tower_auth_secret"), resource["kind"])
    return [rank, *(str(zlib.crc32(ascii(name).encode())) for name in shares)]


def may_have_pods(resource: "Json") -> bool:
    """A run's status is written before it has a runner. Until then it holds only the CRD's default."""
    return resource["kind"] in RUN_KINDS and bool((resource.get("status") or {}).keys() - {"observedGeneration"})


class _Decoder:
    """The settings that `json.loads` would give, and a hook that takes off the runtime's marks."""

    strict, object_pairs_hook, parse_int, parse_float, parse_constant = True, None, int, float, float

    def object_hook(self, value: dict[str, object]) -> object:
        return value.get("__ansible_unsafe", value)


def _loads(text: str) -> "Any":
    return _json.make_scanner(_Decoder())(text, 0)[0]  # type: ignore[arg-type]


def _dumps(value: object) -> str:
    encode = _json.make_encoder({}, str, _json.encode_basestring_ascii, None, ":", ",", False, False, True)
    return "".join(encode(value, 0))
